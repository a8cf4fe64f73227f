// Where the link in a new server's log leads: making its first host.
import type { JSX } from "preact";

import type { HostClaim } from "../../api/messages";
import { t } from "../../i18n/words";
import { longestName } from "../../limits";
import { route } from "../../navigation/router";
import { account } from "../../online/session";
import { Field, type Fields, Form } from "../../ui/Form";
import { enter, LinkPage, sendSecret } from "./entrance";
import { leavingWarning } from "./LogInPage";
import { NewPasswordField } from "./NewPasswordField";

async function claim(field: Fields): Promise<void> {
  const { secret } = route.value;
  const body: HostClaim = { secret, name: field("name").trim(), password: field("password") };
  enter(await sendSecret("host", body), "admin");
}

export function FirstHostPage(): JSX.Element {
  return (
    <LinkPage title={t("firstHost.title")}>
      <p>{t("firstHost.text")}</p>
      <Form action={t("firstHost.go")} warning={leavingWarning()} onSubmit={claim}>
        <Field
          label={t("login.name")}
          hint={t("login.nameHint", { longest: longestName })}
          name="name"
          autocomplete="username"
          defaultValue={account.value?.name}
        />
        <NewPasswordField label={t("login.password")} />
      </Form>
    </LinkPage>
  );
}
