// The challenges that wait for the player's answer.
import { computed, signal } from "@preact/signals";

import type { ChallengeEvent, ServerEvent } from "../api/messages";
import { playerText } from "../i18n/wording";
import { t } from "../i18n/words";
import { route } from "../navigation/router";
import { isSlow } from "../terms";
import { notify } from "../ui/notices";
import { connection, follow } from "./connection";
import { isAtOwnGame } from "./games";

const challenges = signal<ChallengeEvent[]>([]);

/** The challenge to put to the player. Whoever sent one for a slow game is not sitting waiting. */
export const nextChallenge = computed(() => {
  // On a phone its buttons would push a game's controls out of sight.
  if (connection.value !== "open" || isAtOwnGame.value) return undefined;

  const unseen = challenges.value.filter(({ game }) => game !== route.value.parameter);
  return unseen.find((challenge) => !isSlow(challenge)) ?? unseen[0];
});

/** If it is still unanswered, the server tells of it again on the next connection. */
export function dropChallenge(game: string): void {
  challenges.value = challenges.value.filter((challenge) => challenge.game !== game);
}

function heard(event: ServerEvent): void {
  if (event.type === "challenge" || event.type === "challenge_ended") dropChallenge(event.game);
  if (event.type !== "challenge") return;

  challenges.value = [...challenges.value, event];
  if (isAtOwnGame.value) notify(() => t("challenge.waits", { name: playerText(event.from) }));
}

export function startChallenges(): void {
  follow({ connected: () => (challenges.value = []), heard });
}
