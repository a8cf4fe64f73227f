// Fetches the host's page for those whose role lets them use it, and for nobody else.
import type { JSX } from "preact";

import { t } from "../i18n/words";
import { fetchOwnProfile } from "../online/own-profile";
import { hasRole } from "../online/roles";
import { isLoggedIn } from "../online/session";
import { LogInPage } from "../pages/account/LogInPage";
import { lazy } from "../ui/lazy";
import { Loaded, useLoaded } from "../ui/loading";
import { DeadEnd } from "../ui/Page";

const AdminPage = lazy(async () => (await import("../admin/admin-annex")).AdminPage);

/** The role that the device remembers may be out of date, so the server is asked first. */
function Refused(): JSX.Element {
  return (
    <Loaded from={useLoaded("", fetchOwnProfile)}>
      {() => <DeadEnd title={t("page.admin")} text={t("state.noRole")} />}
    </Loaded>
  );
}

export function AdminDoor(): JSX.Element {
  if (!isLoggedIn.value) return <LogInPage />;
  return hasRole("moderator") ? <AdminPage /> : <Refused />;
}
