// Keeps up with the player's own name, which the host may change while the socket is open.
import type { Profile, ServerEvent } from "../api/messages";
import { request } from "../api/rest";
import { route } from "../navigation/router";
import { connection, follow } from "./connection";
import { seatOf } from "./live-game";
import { account, identity, recognise } from "./session";

/** These list players by name, and mark the player's own. */
const pagesOfNames = ["lobby", "leaderboard", "player"];

function askForName(): void {
  const token = account.value?.token;
  if (!token || connection.peek() !== "open") return;

  request<Profile>("GET", "me", { token }).then(
    (me) => recognise(token, me),
    () => null,
  );
}

function heard(event: ServerEvent): void {
  if (event.type === "challenge") askForName();
  if (event.type !== "state") return;

  const mine = seatOf(event, identity.value);
  if (mine && event[mine] !== identity.value?.name) askForName();
}

export function startOwnName(): void {
  follow({ connected: () => null, heard });
  route.subscribe(({ page }) => {
    if (pagesOfNames.includes(page ?? "")) askForName();
  });
}
