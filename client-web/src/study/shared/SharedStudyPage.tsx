// A study on the server: where its link leads.
import type { JSX } from "preact";

import type { Club, Study } from "../../api/messages";
import { saveFile } from "../../device/save-file";
import { t } from "../../i18n/words";
import { pathTo } from "../../navigation/paths";
import { navigate } from "../../navigation/router";
import { hasRole } from "../../online/roles";
import { account, getAsMe, isLoggedIn, requestAsMe } from "../../online/session";
import { codeOf } from "../../refusal";
import { Form } from "../../ui/Form";
import { Loaded, useLoaded } from "../../ui/loading";
import { Card, Page } from "../../ui/Page";
import { studyLink } from "../studies/links";
import { agreementOf, bringToDevice, copiesOf, keeper } from "./copies";
import { RemoveButton } from "./RemoveButton";
import { fetchSgf, share, studyRoute } from "./requests";
import { SharingChoice } from "./SharingChoice";
import { inTurn } from "./sync";
import { studyText } from "./wording";

interface Props {
  study: Study;
  onChange: () => void;
}

function Owning({ study, onChange }: Props): JSX.Element | null {
  const login = keeper.value;
  const { value: copies } = useLoaded("", () => copiesOf(login?.player_id ?? ""));
  if (!login) return null;

  return (
    <Card>
      <SharingChoice study={study} onChange={onChange} />
      <RemoveButton
        login={login}
        study={study}
        hasCopy={copies?.some((copy) => agreementOf(copy)?.save === study.save) ?? false}
        onRemoved={() => navigate(pathTo("studies"))}
      />
    </Card>
  );
}

/** For a moderator, or an owner of the club that has the study. */
function Overseeing({ study, onChange }: Props): JSX.Element | null {
  const { value: mayStop } = useLoaded(study.id, async () => {
    if (hasRole("moderator")) return true;
    return study.club !== null && (await getAsMe<Club>(`clubs/${study.club}`)).owner;
  });
  if (!mayStop) return null;

  return (
    <Form
      action={t("shared.stop")}
      look="danger"
      warning={t("shared.stop.text")}
      onSubmit={() => share(study.id, { visibility: "owner" }).then(onChange)}
    />
  );
}

function Found({ study, onChange }: Props): JSX.Element {
  const open = async (): Promise<void> => {
    navigate(studyLink((await inTurn(() => bringToDevice(study))).id));
  };
  const download = async (): Promise<void> =>
    saveFile(await fetchSgf(study.id), `${study.name}.sgf`);

  return (
    <>
      <Card>
        <p>{studyText(study)}</p>
        <Form action={t(study.own ? "shared.open" : "shared.openCopy")} onSubmit={open}>
          {!study.own && <small>{t("shared.openCopy.hint")}</small>}
        </Form>
        <Form action={t("shared.download")} look="plain" onSubmit={download} />
        {!study.own && <Overseeing study={study} onChange={onChange} />}
      </Card>
      {study.own && <Owning study={study} onChange={onChange} />}
    </>
  );
}

export function SharedStudyPage({ parameter }: { parameter: string }): JSX.Element {
  const key = `${parameter} ${account.value?.token}`;
  const loading = useLoaded(key, () => requestAsMe<Study>("GET", studyRoute(parameter)));

  return (
    <Page title={loading.value?.name ?? t("shared.page")} width="narrow">
      {codeOf(loading.failure) === "no_such_study" ? (
        <Card>
          <p>{t("error.no_such_study")}</p>
          <a class="button primary" href={pathTo(isLoggedIn.value ? "studies" : "logIn")}>
            {t(isLoggedIn.value ? "view.studies" : "page.logIn")}
          </a>
        </Card>
      ) : (
        <Loaded from={loading}>
          {(study) => <Found study={study} onChange={loading.reload} />}
        </Loaded>
      )}
    </Page>
  );
}
