// The field in which a password is chosen.
import type { JSX } from "preact";

import { t } from "../../i18n/words";
import { shortestPassword } from "../../limits";
import { Field } from "../../ui/Form";

export function NewPasswordField({
  label = t("account.newPassword"),
}: {
  label?: string;
}): JSX.Element {
  return (
    <Field
      label={label}
      hint={t("login.passwordHint", { shortest: shortestPassword })}
      name="password"
      type="password"
      autocomplete="new-password"
    />
  );
}
