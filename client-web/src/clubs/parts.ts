// Small parts that the pages of clubs and classes share.
import type { Club } from "../api/messages";
import { t } from "../i18n/words";

export interface ClubProps {
  club: Club;
  /** Tells the page that what it shows is out of date. */
  onChange: () => void;
}

/** Such as "12 members · 3 online", or "30 pupils". */
export function sizeText(club: Club): string {
  if (club.class) return t("class.count", { count: club.members - club.owners.length });
  return `${t("club.count", { count: club.members })} · ${t("club.onlineCount", { count: club.online })}`;
}
