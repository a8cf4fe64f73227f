// The tab's title, which also says when an online game waits for the player.
import { effect } from "@preact/signals";

import { t } from "../i18n/words";
import { isMyTurn, ownGames } from "../online/games";
import { pageTitle } from "../ui/title";

export function startTitle(): void {
  effect(() => {
    const turn = ownGames.value.some(isMyTurn) && t("turn.yours");
    document.title = [...new Set([turn, pageTitle.value, "Sebaris"])].filter(Boolean).join(" · ");
  });
}
