// The frame of the host's page, and which of its sections each role sees.
import type { FunctionComponent, JSX } from "preact";

import { playerText } from "../i18n/wording";
import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { route } from "../navigation/router";
import { hasRole } from "../online/roles";
import { Tabs } from "../ui/controls";
import { DeadEnd } from "../ui/Page";
import { useTitle } from "../ui/title";
import { AccountList } from "./accounts/AccountList";
import { ManagedAccount } from "./accounts/ManagedAccount";
import { ActionLog } from "./ActionLog";
import { Backup } from "./Backup";
import { ClubList } from "./ClubList";
import { Earners } from "./Earners";
import { Invitations } from "./Invitations";
import { Overview } from "./overview/Overview";
import { ReportQueue } from "./ReportQueue";
import { ReservedNames } from "./ReservedNames";
import { Settings } from "./Settings";

const sections = [
  { name: "overview", role: "host", Content: Overview },
  { name: "reports", role: "moderator", Content: ReportQueue },
  { name: "accounts", role: "moderator", Content: AccountList },
  { name: "points", role: "moderator", Content: Earners },
  { name: "names", role: "moderator", Content: ReservedNames },
  { name: "clubs", role: "host", Content: ClubList },
  { name: "invitations", role: "host", Content: Invitations },
  { name: "settings", role: "host", Content: Settings },
  { name: "backup", role: "host", Content: Backup },
  { name: "log", role: "host", Content: ActionLog },
] as const satisfies { name: string; role: string; Content: FunctionComponent }[];

function Heading({ text }: { text: string }): JSX.Element {
  useTitle(text);
  return <h1>{text}</h1>;
}

export function AdminPage(): JSX.Element {
  const { page, parameter } = route.value;
  const own = sections.filter(({ role }) => hasRole(role));
  const wanted = page === "adminAccount" ? "accounts" : parameter;
  const current = own.find(({ name }) => name === wanted || !wanted);
  if (!current) return <DeadEnd title={t("state.noPage")} text={t("admin.noSection")} />;

  const tabs = own.map(({ name }) => ({
    href: pathTo("adminSection", name),
    label: t(`admin.${name}`),
    isCurrent: name === current.name,
  }));
  return (
    <div class="page wide admin">
      <Tabs label={t("page.admin")} tabs={tabs} />
      <div class="stack">
        <Heading
          text={page === "adminAccount" ? playerText(parameter) : t(`admin.${current.name}`)}
        />
        {page === "adminAccount" ? <ManagedAccount name={parameter} /> : <current.Content />}
      </div>
    </div>
  );
}
