import type { JSX } from "preact";

import { pathTo } from "../app/paths";
import { navigate } from "../app/router";
import { t } from "../i18n/words";
import { logOut } from "../online/session";
import { Button } from "./controls";

export function LogOutButton(): JSX.Element {
  const leave = (): void => {
    logOut();
    navigate(pathTo("home"));
  };
  return <Button onClick={leave}>{t("account.logOut")}</Button>;
}
