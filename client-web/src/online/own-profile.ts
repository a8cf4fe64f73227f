// Keeps up with the player's own name, role and mute, which may change while the socket is open.
import type { Profile, ServerEvent } from "../api/messages";
import { route } from "../navigation/router";
import { connection, follow } from "./connection";
import { seatOf } from "./live-game";
import { identity, recognise, requestAs } from "./session";

/** These list players by name and mark the player's own, or depend on what the player may do. */
const pagesOfNames = ["lobby", "leaderboard", "player", "account", "clubs"];

export async function fetchOwnProfile(): Promise<Profile> {
  const login = identity.value;
  const me = await requestAs<Profile>(login, "GET", "me");
  const { name, player_id, role, pupil, muted_until } = me;
  recognise(login?.token ?? null, { name, player_id, role, pupil, muted_until });
  return me;
}

function askQuietly(): void {
  if (identity.value && connection.peek() === "open") fetchOwnProfile().catch(() => null);
}

function heard(event: ServerEvent): void {
  if (event.type === "challenge" || event.type === "notice") askQuietly();
  if (event.type !== "state") return;

  const mine = seatOf(event, identity.value);
  if (mine && event[mine] !== identity.value?.name) askQuietly();
}

export function startOwnProfile(): void {
  follow({ connected: askQuietly, heard });
  route.subscribe(({ page }) => {
    if (pagesOfNames.includes(page ?? "")) askQuietly();
  });
}
