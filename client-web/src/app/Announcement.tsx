// The host's word to everyone, above every page that has no board to fit.
import type { JSX } from "preact";

import { Stored } from "../device/stored";
import { t } from "../i18n/words";
import { serverInfo } from "../online/server-info";
import { areBannersPlaced } from "../ui/BannerPlace";
import { IconButton } from "../ui/controls";

const dismissed = new Stored("dismissed-announcement", "", (found) => typeof found === "string");

export function Announcement(): JSX.Element | null {
  const text = serverInfo.value?.announcement;
  if (!text || text === dismissed.value || areBannersPlaced.value) return null;

  return (
    <aside class="announcement" aria-label={t("page.announcement")}>
      <p dir="auto">{text}</p>
      <IconButton icon="close" label={t("action.close")} onClick={() => (dismissed.value = text)} />
    </aside>
  );
}
