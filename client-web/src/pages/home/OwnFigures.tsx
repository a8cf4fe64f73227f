// The player's points, rank and streak.
import type { JSX } from "preact";

import { numberText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { progress } from "../../local/progress";
import { useStanding } from "../../local/standing";
import { Figures } from "../../ui/Page";

export function OwnFigures(): JSX.Element {
  const { points, rank } = useStanding();
  return (
    <Figures
      figures={[
        [t("standing.points"), numberText(points)],
        [t("standing.rank"), rank ? numberText(rank) : "–"],
        [t("progress.streak"), t("progress.days", { count: progress.value.streak })],
      ]}
    />
  );
}
