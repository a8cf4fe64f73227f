// The tab's title, which also says when someone online waits for the player.
import { effect } from "@preact/signals";

import { playerText } from "../i18n/wording";
import { t } from "../i18n/words";
import { nextChallenge } from "../online/challenges";
import { gameOnShow, gamesToMoveIn } from "../online/games";
import { serverName } from "../online/server-info";
import { isSlow } from "../terms";
import { pageTitle } from "../ui/title";

function call(): string | undefined {
  // A slow game would say so for days, and drown the call of a game whose clock is short.
  const isMyTurn = gamesToMoveIn.value.some((it) => !isSlow(it.state) || it === gameOnShow.value);
  if (isMyTurn) return t("turn.yours");

  const challenge = nextChallenge.value;
  return challenge && t("invite.challenges", { name: playerText(challenge.from) });
}

export function startTitle(): void {
  effect(() => {
    document.title = [...new Set([call(), pageTitle.value, serverName.value])]
      .filter(Boolean)
      .join(" · ");
  });
}
