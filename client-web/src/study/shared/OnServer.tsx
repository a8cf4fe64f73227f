// What the editor's pages show of the server: a study's standing there, and the studies that are
// only there.
import type { JSX } from "preact";

import type { Study } from "../../api/messages";
import { explain, t } from "../../i18n/words";
import { pathTo } from "../../navigation/paths";
import { hasStudies } from "../../online/server-info";
import { requestAsMe } from "../../online/session";
import { Button } from "../../ui/controls";
import { Form } from "../../ui/Form";
import { Loaded, useLoaded } from "../../ui/loading";
import { attempt } from "../../ui/notices";
import { Card } from "../../ui/Page";
import { setRemote, type StudyEntry } from "../studies/store";
import { type Agreement, agreementOf, type Keeper, keeper, keepOnServer } from "./copies";
import { RemoveButton } from "./RemoveButton";
import { studyRoute } from "./requests";
import { SharingChoice } from "./SharingChoice";
import { StudyRows } from "./StudyRows";
import { inTurn, listed, syncNow, troubles, useSync } from "./sync";

/** A few words on whether the server has all of it. Empty for a study of this device alone. */
export function standingOf(entry: StudyEntry): string {
  const agreed = agreementOf(entry);
  if (!agreed) return "";
  return t(agreed.revision === entry.revision ? "shared.saved" : "shared.unsent");
}

/** Keeps the study in step while it is on show, and tells of a merge or a refusal. */
export function ServerNews({ entry }: { entry: StudyEntry }): JSX.Element | null {
  useSync();
  const agreed = agreementOf(entry);
  const trouble = troubles.value[entry.id];

  if (agreed?.isMerged) {
    const read: Agreement = { ...agreed, isMerged: false };
    return (
      <div class="note stack" role="status">
        <p>{t("shared.merged.text")}</p>
        <Button onClick={() => attempt(setRemote(entry.id, read))}>{t("action.close")}</Button>
      </div>
    );
  }
  if (!agreed || !trouble) return null;
  return (
    <p class="note error" role="status">
      {t("shared.trouble", { cause: explain(trouble.failure) })}
    </p>
  );
}

function Kept(props: { login: Keeper; entry: StudyEntry; agreed: Agreement }): JSX.Element {
  const { login, entry, agreed } = props;
  const loading = useLoaded(agreed.id, () => requestAsMe<Study>("GET", studyRoute(agreed.id)));

  return (
    <>
      <p role="status">{standingOf(entry)}</p>
      {agreed.revision !== entry.revision && (
        <Form action={t("shared.saveNow")} look="plain" onSubmit={() => syncNow(entry.id)} />
      )}
      <Loaded from={loading}>
        {(study) => <SharingChoice study={study} onChange={loading.reload} />}
      </Loaded>
      <RemoveButton login={login} study={agreed} hasCopy />
    </>
  );
}

/** Keeping a study on the server, and sharing it. */
export function ServerChoices({ entry }: { entry: StudyEntry }): JSX.Element | null {
  const login = keeper.value;
  const agreed = agreementOf(entry);
  if (!hasStudies.value) return null;

  if (!login) return <a href={pathTo("logIn")}>{t("shared.needsLogin")}</a>;
  if (agreed) {
    return agreed.owner === login.player_id ? <Kept {...{ login, entry, agreed }} /> : null;
  }
  return (
    <Form action={t("shared.keep")} onSubmit={() => inTurn(() => keepOnServer(login, entry.id))}>
      <small>{t("shared.keep.hint")}</small>
    </Form>
  );
}

/** The account's studies of which `entries`, those on the device, have no copy. */
export function OnlyOnServer({ entries }: { entries: StudyEntry[] }): JSX.Element | null {
  useSync();
  const copied = new Set(entries.map(({ remote }) => remote?.id));
  const own = listed.value?.owner === keeper.value?.player_id ? listed.value?.studies : [];
  const studies = own?.filter(({ id }) => !copied.has(id)) ?? [];
  if (studies.length === 0) return null;

  return (
    <Card title={t("shared.onlyThere")}>
      <StudyRows studies={studies} />
    </Card>
  );
}
