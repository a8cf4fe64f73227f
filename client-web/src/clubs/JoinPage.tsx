// Joining a club, by its link or by typing its code.
import type { JSX } from "preact";

import type { Club } from "../api/messages";
import { WithLogin } from "../components/WithLogin";
import { explain, t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { navigate, route } from "../navigation/router";
import { forgetSecret } from "../navigation/secrets";
import { isPupil, requestAsMe } from "../online/session";
import { codeOf, Refusal } from "../refusal";
import { Field, Form } from "../ui/Form";
import { Loaded, useLoaded } from "../ui/loading";
import { Card, DeadEnd, Page } from "../ui/Page";
import { sizeText } from "./parts";

async function join(code: string): Promise<void> {
  if (code === "") throw new Refusal("bad_club_code");

  const { id } = await requestAsMe<Club>("POST", "clubs/join", { code });
  forgetSecret("joinClub");
  navigate(pathTo("club", id), { replace: route.value.page === "joinClub" });
}

/** Takes a code, or a whole link. */
export function JoinForm(): JSX.Element {
  return (
    <Form action={t("join.go")} onSubmit={(field) => join(field("code").replace(/.*#/, "").trim())}>
      <Field label={t("join.code")} hint={t("join.code.hint")} name="code" autocomplete="off" />
    </Form>
  );
}

function Invitation({ code }: { code: string }): JSX.Element {
  const club = useLoaded(code, () =>
    requestAsMe<Club>("POST", "clubs/join?preview=true", { code }),
  );

  if (codeOf(club.failure) === "bad_club_code") {
    return (
      <>
        <p role="alert">{explain(club.failure)}</p>
        <JoinForm />
      </>
    );
  }
  const offer = (found: Club): JSX.Element => (
    <Form action={t("join.go")} onSubmit={() => join(code)}>
      <div class="club-name">
        <h2>{found.name}</h2>
        <small>{sizeText(found)}</small>
      </div>
      <p>{t("join.text")}</p>
    </Form>
  );
  return <Loaded from={club}>{offer}</Loaded>;
}

export function JoinPage(): JSX.Element {
  const { secret } = route.value;
  const title = t("join.title");

  return (
    <WithLogin title={title} text={t("join.needsLogin")}>
      {isPupil.value ? (
        <DeadEnd title={title} text={t("join.notForPupils")} />
      ) : (
        <Page title={title} width="narrow">
          <Card>{secret ? <Invitation code={secret} /> : <JoinForm />}</Card>
        </Page>
      )}
    </WithLogin>
  );
}
