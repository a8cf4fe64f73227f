import type { JSX } from "preact";

import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { navigate } from "../navigation/router";
import { logOut } from "../online/session";
import { Button } from "../ui/controls";

export function LogOutButton(): JSX.Element {
  const leave = (): void => {
    logOut();
    navigate(pathTo("home"));
  };
  return <Button onClick={leave}>{t("account.logOut")}</Button>;
}
