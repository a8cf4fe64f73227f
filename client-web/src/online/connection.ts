// The app's one socket. It speaks for whoever is playing, and opens only once it is needed.
import { computed, effect, untracked } from "@preact/signals";

import type { Answers, ServerEvent } from "../api/messages";
import { routeUrl } from "../api/rest";
import { type NewCommand, Socket } from "../api/socket";
import { Refusal } from "../refusal";
import { mayPlayOnline } from "./admission";
import { heedRefusal } from "./server-info";
import { forgetToken, guest, identity, recognise } from "./session";

/** Something that follows the server, and catches up whenever the socket connects. */
export interface Follower {
  /** `games` are the player's unfinished ones. */
  connected: (games: string[]) => void;
  heard: (event: ServerEvent) => void;
  /** Only a later version of the app could show the game. */
  unfamiliar?: (game: string) => void;
}

const followers = new Set<Follower>();
const token = computed(() => identity.value?.token ?? null);
let socketToken: string | null = null;

const socket = new Socket(routeUrl("ws"), {
  hello: () => ({ type: "hello", token: socketToken }),
  greeted({ name, player_id, token: guestToken, games }): void {
    if (guestToken && socketToken === null) {
      socketToken = guestToken;
      guest.value = { name, player_id, token: guestToken };
    }
    recognise(socketToken, { name, player_id });
    for (const follower of followers) follower.connected(games);
  },
  turnedAway(code): void {
    if (code === "unauthorized") forgetToken(socketToken);
    heedRefusal(code);
  },
  heard(event): void {
    if (event.type === "logged_out") forgetToken(socketToken);
    for (const follower of followers) follower.heard(event);
  },
  unfamiliar(game): void {
    for (const follower of followers) follower.unfamiliar?.(game);
  },
});

export const connection = socket.state;

/** Connects, as a new guest if need be. */
export function connect(): void {
  if (connection.peek() === "closed" && mayPlayOnline.peek()) socket.open();
}

export function send<C extends NewCommand>(command: C): Promise<Answers[C["type"]]> {
  if (!mayPlayOnline.peek()) return Promise.reject(new Refusal("guests_off"));
  connect();
  return socket.send(command);
}

/** Sends a command that lasts only as long as the connection, and is `cancelled` without one. */
export function sendFleeting(command: NewCommand): Promise<unknown> {
  if (connection.peek() !== "open") return Promise.reject(new Refusal("cancelled"));
  return socket.send(command, { isFleeting: true });
}

/** As `sendFleeting`, when the answer does not matter. */
export function sendIfOpen(command: NewCommand): void {
  sendFleeting(command).catch(() => null);
}

/** Returns the function that ends the following. */
export function follow(follower: Follower): () => void {
  followers.add(follower);
  return () => followers.delete(follower);
}

/** `isNeeded` tells whether the page on show needs a socket even for someone unknown. */
export function startConnection(isNeeded: () => boolean): void {
  effect(() => {
    if (!mayPlayOnline.value || token.value !== socketToken) {
      socketToken = token.value;
      untracked(socket.close.bind(socket));
    }
    if (socketToken !== null || isNeeded()) connect();
  });

  addEventListener("online", socket.check);
  addEventListener("offline", socket.check);
  document.addEventListener("visibilitychange", socket.check);
}
