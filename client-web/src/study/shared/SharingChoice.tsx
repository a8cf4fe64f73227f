// Who may read one's study on the server.
import type { JSX } from "preact";

import type { Club, Sharing, Study } from "../../api/messages";
import { LocalLinkNote } from "../../components/LocalLinkNote";
import { t } from "../../i18n/words";
import { pathTo } from "../../navigation/paths";
import { fetchClubs } from "../../online/clubs";
import { publicRoot } from "../../online/server-info";
import { isPupil } from "../../online/session";
import { CopyField } from "../../ui/CopyField";
import { Loaded, useLoaded } from "../../ui/loading";
import { attempt } from "../../ui/notices";
import { Select } from "../../ui/Select";
import { share } from "./requests";

const isForAll = (option: string): option is "owner" | "link" => ["owner", "link"].includes(option);

export function SharingChoice(props: { study: Study; onChange: () => void }): JSX.Element {
  const { study, onChange } = props;
  const loading = useLoaded("", fetchClubs);

  const choose = (option: string): void => {
    const sharing: Sharing = isForAll(option)
      ? { visibility: option }
      : { visibility: "club", club: option };
    attempt(share(study.id, sharing).finally(onChange));
  };

  const show = (clubs: Club[]): JSX.Element => (
    <Select
      label={t("shared.readers")}
      options={["owner", ...(isPupil.value ? [] : ["link"]), ...clubs.map(({ id }) => id)]}
      value={study.club ?? study.visibility}
      wording={(option) =>
        isForAll(option)
          ? t(`shared.visibility.${option}`)
          : (clubs.find(({ id }) => id === option)?.name ?? "")
      }
      onChange={choose}
    />
  );

  const link = publicRoot.value + pathTo("sharedStudy", study.id);
  return (
    <>
      <Loaded from={loading}>{show}</Loaded>
      {study.visibility !== "owner" && (
        <>
          <CopyField label={t("shared.link")} text={link} />
          <LocalLinkNote />
        </>
      )}
    </>
  );
}
