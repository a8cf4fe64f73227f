// What the guest has done on this device besides winning points, which an account may take over.
import { computed } from "@preact/signals";

import { adopt, decline, player } from "./filing";
import { pastGames } from "./history";
import {
  changeJournals,
  journalOf,
  journalOwner,
  moveEntries,
  presentOwner,
  union,
  without,
} from "./journals";
import { isDeclined, ownerOf } from "./owners";

const guest = journalOwner(null);

/** The guest's entries and games that the account has not yet been asked about, if there are any. */
export const undecidedProgress = computed(() => {
  if (!player.value) return null;

  const entries = without(journalOf(guest).waiting, journalOf(presentOwner.value).declined);
  const games = (pastGames.value ?? []).filter(
    (game) => game.computer && !game.claim && ownerOf(game) === null && !isDeclined(game),
  );
  return entries.length + games.length > 0 ? { entries, games } : null;
});

/** The account takes them away from the guest, or is not asked about them again. */
export async function settleProgress(isOwn: boolean): Promise<void> {
  if (!undecidedProgress.value) return;
  const { entries, games } = undecidedProgress.value;
  const owner = presentOwner.value;

  const declineEntries = (): Promise<unknown> =>
    changeJournals([owner], (its) => ({ ...its, declined: union(its.declined, entries) }));
  await Promise.all(
    isOwn ? [adopt(games), moveEntries(entries, guest, owner)] : [decline(games), declineEntries()],
  );
}
