// The tab's title, which also says when an online game waits for the player.
import { effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

import { t } from "../i18n/words";
import { isMyTurn, ownGames } from "../online/games";

const pageTitle = signal("");

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    pageTitle.value = title;
  }, [title]);
}

export function startTitle(): void {
  effect(() => {
    const turn = ownGames.value.some(isMyTurn) && t("turn.yours");
    document.title = [...new Set([turn, pageTitle.value, "Sebaris"])].filter(Boolean).join(" · ");
  });
}
