// Files games under their account's id: unasked where a login vouches for it, and otherwise when
// the player says that they are theirs.
import { computed } from "@preact/signals";

import { storageTrouble, Stored } from "../device/stored";
import { account, isLoggedIn } from "../online/session";
import { type PastGame, pastGames } from "./history";
import { hasBegun, type LocalGame } from "./local-game";
import { belongsTo, filingOf, isDeclined, isOwn, ownerOf, signedBy } from "./owners";
import { allSavedGames, isHistoryBehind, refile } from "./saved-games";

/** The account, while it is logged in and its id is known. */
export const player = computed(() =>
  isLoggedIn.value && account.value?.player_id ? account.value : null,
);

const allGames = computed<(LocalGame | PastGame)[]>(() => {
  const past = pastGames.value ?? [];
  const isUnlisted = (game: LocalGame): boolean => !past.some(({ id }) => id === game.id);
  return [...allSavedGames.value.filter(hasBegun).filter(isUnlisted), ...past];
});

/** From version 0.1.0: the name that declined the guest's wins, and the newest win at the time. */
const declinedByName = new Stored("declined-wins", "", (found) => typeof found === "string");

/** Wins played with no account, which the one that is logged in could make its own. */
export const guestWins = computed(() =>
  (pastGames.value ?? []).filter((game) => player.value && game.claim && ownerOf(game) === null),
);

function wasDeclinedAs(name: string | null | undefined, game: PastGame): boolean {
  const [decliner, newestId] = declinedByName.value.split(" ");
  const newest = decliner === name && pastGames.value?.find(({ id }) => id === newestId);
  return newest ? game.endedAt <= newest.endedAt : false;
}

/** The guest's wins that the account has not yet been asked about. */
export const undecidedWins = computed(() =>
  guestWins.value.filter((game) => !isDeclined(game) && !wasDeclinedAs(player.value?.name, game)),
);

/** Games whose account is known only by a name, which nothing ties to the one that is logged in. */
export const unprovenGames = computed(() =>
  allGames.value.filter(
    (game) =>
      player.value &&
      game.owner !== null &&
      !isOwn(game) &&
      (!game.ownerId || game.ownerId === player.value.replaces),
  ),
);

/** A game that another tab has given to someone meanwhile stays theirs. */
function isAmong(games: LocalGame[]): (game: LocalGame) => boolean {
  const owners = new Map(games.map((game) => [game.id, game.ownerId]));
  return ({ id, ownerId }) => owners.has(id) && owners.get(id) === ownerId;
}

export async function adopt(games: LocalGame[]): Promise<void> {
  const adopter = player.value;
  if (adopter) await refile(isAmong(games), () => signedBy(adopter));
}

export async function decline(games: LocalGame[]): Promise<void> {
  const id = player.value?.player_id;
  if (id)
    await refile(isAmong(games), ({ declinedBy = [] }) => ({
      declinedBy: [...new Set([...declinedBy, id])],
    }));
}

/** Gives the account's games, and its refusals, its id and its present name. */
function bringUpToDate(): void {
  const me = player.value;
  if (!me || !pastGames.value) return;

  void decline(guestWins.value.filter((win) => !isDeclined(win) && wasDeclinedAs(me.filedAs, win)));

  const isOutdated = (game: LocalGame): boolean =>
    belongsTo(game, me) && (game.ownerId !== me.player_id || game.owner !== me.name);
  if ([...allSavedGames.value, ...pastGames.value].some(isOutdated)) {
    void refile(isOutdated, () => signedBy(me));
    return;
  }

  // From here on, only a tab of version 0.1.0 on this same login can write the name with no id.
  const isNameInDoubt = allGames.value
    .map(filingOf)
    .some(({ name, id }) => name === me.name && !id);
  const isAllRead = !isHistoryBehind.value && !storageTrouble.value;
  if (me.filedAs !== me.name && !isNameInDoubt && isAllRead) {
    account.value = { ...me, filedAs: me.name };
  }
}

export function startFiling(): void {
  for (const source of [player, allGames, isHistoryBehind])
    source.subscribe(() => queueMicrotask(bringUpToDate));
}
