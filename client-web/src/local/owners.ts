// Whose a game on this device is. An account is its id, since a name can pass to someone else.
import { type Account, account } from "../online/session";

/** Version 0.1.0 wrote only the names, and its open tabs still read and write them. */
export interface Owned {
  /** The account that made the first move, by the name last known here. Null for the guest. */
  owner: string | null;
  ownerId?: string | null;
  /** With no owner, the account whose login had expired at the first move. */
  expiredLogin?: string;
  expiredId?: string | null;
  /** The ids of the accounts that have said that it is not theirs. */
  declinedBy?: string[];
}

/** The fields that give a game to `player`, or with null to the guest. */
export function signedBy(player: Account | null): Owned {
  const current = player?.token ? player : null;
  const expired = current ? null : player;
  return {
    owner: current?.name ?? null,
    ownerId: current?.player_id,
    expiredLogin: expired?.name,
    expiredId: expired?.player_id,
  };
}

/** The name and the id that a game is filed under, as far as it has them. */
export function filingOf(game: Owned): { name?: string; id?: string | null } {
  return game.owner === null
    ? { name: game.expiredLogin, id: game.expiredId }
    : { name: game.owner, id: game.ownerId };
}

/** A game that was played on an expired login is that account's, and to all others the guest's. */
export function belongsTo(game: Owned, player: Account | null): boolean {
  if (!player) return game.owner === null;

  const { name, id } = filingOf(game);
  const { filedAs = player.name } = player;
  if (id) return id === player.player_id;
  // A server of version 0.1.0 gives no ids, so there the name is all that an account has.
  return name === (player.player_id ? filedAs : player.name);
}

/** Whether the game belongs to whoever is at the device now. */
export function isOwn(game: Owned): boolean {
  return belongsTo(game, account.value);
}

/** The name of the account that a game belongs to, or null for the guest. */
export function ownerOf(game: Owned): string | null {
  return isOwn(game) ? (account.value?.name ?? null) : game.owner;
}

export function isDeclined({ declinedBy = [] }: Owned): boolean {
  return declinedBy.some((id) => id === account.value?.player_id);
}
