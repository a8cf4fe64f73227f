// Seeks for slow games, which the server keeps while their player is away.
import { signal } from "@preact/signals";

import type { Lobby, LobbySeek, OwnSeeks, Terms } from "../api/messages";
import { randomId } from "../device/random";
import { t } from "../i18n/words";
import { isSlow } from "../terms";
import { useLoaded } from "../ui/loading";
import { notify } from "../ui/notices";
import { connection, send } from "./connection";
import { ownGames } from "./games";
import { getAsMe, identity } from "./session";

const changesMade = signal(0);

export async function seekSlowGame(terms: Terms): Promise<void> {
  await send({ type: "seek", ...terms, key: randomId() });
  changesMade.value++;
  notify(() => t("slow.posted"));
}

export async function cancelSlowSeek({ seek }: LobbySeek): Promise<void> {
  await send({ type: "cancel_seek", seek });
  changesMade.value++;
}

/** The `lobby` may be too full to list them all, so it is only one of the cues to ask again. */
export function useSlowSeeks(lobby: Lobby | null): LobbySeek[] {
  const name = identity.value?.name;
  const listed = lobby?.seeks.filter((it) => it.name === name && isSlow(it)).map((it) => it.seek);
  const cue = [connection.value, changesMade.value, ownGames.value.length, listed].join();

  const load = async (): Promise<LobbySeek[]> =>
    name ? (await getAsMe<OwnSeeks>("me/seeks")).seeks.filter(isSlow) : [];
  return useLoaded(name ?? "", load, cue).value ?? [];
}
