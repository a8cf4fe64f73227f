import type { JSX } from "preact";

import { t } from "../i18n/words";
import { areLinksLocal } from "../online/server-info";

/** Warns that a link made here leads nowhere on another device. */
export function LocalLinkNote(): JSX.Element | null {
  return areLinksLocal.value ? <small>{t("club.localOnly")}</small> : null;
}
