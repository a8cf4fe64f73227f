// The studies that a club's members have shared with it.
import type { JSX } from "preact";

import type { Club, Studies, Study } from "../../api/messages";
import { t } from "../../i18n/words";
import { getAsMe } from "../../online/session";
import type { Slice } from "../../ui/loading";
import { Card } from "../../ui/Page";
import { PolledPages } from "../../ui/PolledPages";
import { StudyRows } from "./StudyRows";

export function ClubStudies({ club }: { club: Club }): JSX.Element {
  const load = async (cursor: string | null): Promise<Slice<Study>> => {
    const { studies, next } = await getAsMe<Studies>("studies", { club: club.id, cursor });
    return { items: studies, next };
  };
  return (
    <Card>
      <PolledPages load={load} whenEmpty={t("shared.noneInClub")}>
        {(studies) => <StudyRows studies={studies} />}
      </PolledPages>
    </Card>
  );
}
