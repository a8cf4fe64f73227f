import type { JSX } from "preact";

import { pathTo } from "../app/paths";
import { route } from "../app/router";
import { t } from "../i18n/words";
import { Tabs } from "../ui/controls";

export function HelpTabs(): JSX.Element {
  const labels = [
    ["help", t("help.howToPlay")],
    ["tips", t("help.tips")],
    ["faq", t("help.faq")],
    ["reference", "API"],
  ] as const;

  const tabs = labels.map(([page, label]) => {
    return { href: pathTo(page), label, isCurrent: page === route.value.page };
  });
  return <Tabs label={t("page.help")} tabs={tabs} />;
}
