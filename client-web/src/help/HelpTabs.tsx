import type { JSX } from "preact";

import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { route } from "../navigation/router";
import { hasTournaments, serverInfo } from "../online/server-info";
import { Tabs } from "../ui/controls";

export function HelpTabs(): JSX.Element {
  const labels = [
    ["help", t("help.howToPlay")],
    ["tips", t("help.tips")],
    ["openingHelp", t("help.openings.tab")],
    ["faq", t("help.faq")],
    ["tournamentHelp", t("page.tournaments")],
    ["teachers", t("help.teachers.tab")],
    ["reference", "API"],
  ] as const;
  const offered = labels
    .filter(([page]) => page !== "teachers" || serverInfo.value?.clubs)
    .filter(([page]) => page !== "tournamentHelp" || hasTournaments.value);

  const tabs = offered.map(([page, label]) => {
    return { href: pathTo(page), label, isCurrent: page === route.value.page };
  });
  return <Tabs label={t("page.help")} tabs={tabs} />;
}
