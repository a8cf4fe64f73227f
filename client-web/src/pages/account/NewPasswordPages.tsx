// Choosing a new password in place of a forgotten one, with a reset link or a recovery code.
import type { JSX } from "preact";

import type { Login, PasswordReset, Recovery, ResetHolder } from "../../api/messages";
import { t } from "../../i18n/words";
import { route } from "../../navigation/router";
import { account, isLoggedIn } from "../../online/session";
import { Field, type Fields, Form } from "../../ui/Form";
import { Loaded, useLoaded } from "../../ui/loading";
import { notify } from "../../ui/notices";
import { enter, EntrancePage, LinkPage, sendSecret } from "./entrance";
import { leavingWarning } from "./LogInPage";
import { NewPasswordField } from "./NewPasswordField";

function welcome(login: Login): void {
  enter(login, "home");
  notify(() => t("reset.done", { name: login.name }));
}

function ResetForm({ secret }: { secret: string }): JSX.Element {
  const holder = useLoaded("", () => sendSecret<ResetHolder>("password-resets/check", { secret }));
  const present = isLoggedIn.value && account.value?.name;

  const submit = async (field: Fields): Promise<void> => {
    const body: PasswordReset = { secret, password: field("password") };
    welcome(await sendSecret("password-resets", body));
  };
  const show = ({ name }: ResetHolder): JSX.Element => (
    <Form action={t("reset.go")} warning={leavingWarning()} onSubmit={submit}>
      <p>{t("reset.text")}</p>
      {present && present !== name && (
        <p class="note">{t("entrance.logsOut", { name: present })}</p>
      )}
      <Field label={t("login.name")} autocomplete="username" readOnly defaultValue={name} />
      <NewPasswordField />
    </Form>
  );
  return <Loaded from={holder}>{show}</Loaded>;
}

export function ResetPage(): JSX.Element {
  return (
    <LinkPage title={t("reset.title")}>
      <ResetForm secret={route.value.secret} />
    </LinkPage>
  );
}

export function RecoverPage(): JSX.Element {
  const submit = async (field: Fields): Promise<void> => {
    const name = field("name").trim();
    const body: Recovery = { name, code: field("code"), password: field("password") };
    welcome(await sendSecret("recoveries", body));
  };

  return (
    <EntrancePage title={t("recover.title")}>
      <p>{t("recover.text")}</p>
      <Form action={t("reset.go")} warning={leavingWarning()} onSubmit={submit}>
        <Field label={t("login.name")} name="name" autocomplete="username" />
        <Field label={t("recover.code")} name="code" autocomplete="off" />
        <NewPasswordField />
      </Form>
    </EntrancePage>
  );
}
