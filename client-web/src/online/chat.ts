// Lines of chat on their way to the server. They outlast a lost connection and a reload.
import { randomId } from "../device/random";
import { Stored } from "../device/stored";
import { unsentChatKeptMs } from "../limits";
import { attempt } from "../ui/notices";
import { follow, send } from "./connection";
import { identity } from "./session";

interface Unsent {
  game: string;
  /** A player's id. */
  from: string | null | undefined;
  text: string;
  /** The server takes a line once, however many tabs send it. */
  key: string;
  typedAt: number;
}

export const unsentChat = new Stored<Unsent[]>("unsentChat", [], Array.isArray);
const keysInHand = new Set<string>();

async function deliver({ game, text, key }: Unsent): Promise<void> {
  keysInHand.add(key);
  try {
    await send({ type: "chat", game, text, key });
  } finally {
    keysInHand.delete(key);
    unsentChat.value = unsentChat.value.filter((line) => line.key !== key);
  }
}

export function say(game: string, text: string): Promise<void> {
  const line = {
    game,
    from: identity.value?.player_id,
    text,
    key: randomId(),
    typedAt: Date.now(),
  };
  unsentChat.value = [...unsentChat.value, line];
  return deliver(line);
}

/** Sends what an earlier page left unsent. */
function connected(): void {
  for (const line of unsentChat.value) {
    if (keysInHand.has(line.key)) continue;

    const isFresh = Date.now() - line.typedAt < unsentChatKeptMs;
    if (isFresh && line.from === identity.value?.player_id) attempt(deliver(line));
    else unsentChat.value = unsentChat.value.filter((other) => other !== line);
  }
}

export function startChat(): void {
  follow({ connected, heard: () => null });
}
