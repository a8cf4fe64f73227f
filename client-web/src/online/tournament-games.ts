// Calls a player to their tournament's games, and finds out when they have missed one.
import { computed, effect, signal, untracked } from "@preact/signals";

import type { GameState, ServerEvent, Tournament, Tournaments } from "../api/messages";
import { playCall } from "../board/sound";
import { settings } from "../device/settings";
import { pairingText } from "../i18n/wording";
import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { navigate, route } from "../navigation/router";
import { isSlow } from "../terms";
import { forgetDrafts, keepDrafts } from "../ui/drafts";
import { notify } from "../ui/notices";
import { connection, follow } from "./connection";
import { gameOnShow, isAtOwnGame, liveGames, pressingGames } from "./games";
import { seatOf } from "./live-game";
import { goToStarted } from "./seeking";
import { hasTournaments } from "./server-info";
import { getAsMe, identity, requestAsMe } from "./session";

/** The tournament's game that the player should be at, and is not. */
export const waitingGame = computed(() =>
  pressingGames.value.find((live) => live.state.tournament && live !== gameOnShow.value),
);

/** A tournament that has paused the player for not showing up. */
export const missedTournament = signal<Tournament | null>(null);

/** The games to which this tab has called its player, and those that it has heard start. */
const called = new Set<string>();
const started = new Set<string>();

/** The path of a route below a tournament's own. */
export function tournamentRoute(id: string, ...below: (string | number)[]): string {
  return ["tournaments", id, ...below].map(encodeURIComponent).join("/");
}

export function forgetMissed(id: string): void {
  if (missedTournament.value?.id === id) missedTournament.value = null;
}

/** Also brings back a player who is paused or has withdrawn. */
export async function joinTournament(id: string): Promise<void> {
  await requestAsMe("POST", tournamentRoute(id, "players"), {});
  forgetMissed(id);
}

/** The server holds a game back for one with a clock, but not for one without. */
function outweighsGameOnShow({ abort_in_ms }: GameState): boolean {
  return abort_in_ms !== null && gameOnShow.value?.state.clock === null;
}

/** Games and analyses outlast a change of page by themselves, but typed text must be kept. */
function takeToTable(state: GameState): void {
  if (isAtOwnGame.value && !outweighsGameOnShow(state)) return goToStarted(state.game);

  if (keepDrafts()) notify(() => t("tournament.textKept"));
  navigate(pathTo("game", state.game));
}

/** A projector's screen is the room's, so there a banner leads to the game. */
function call(state: GameState): void {
  const { page, parameter } = route.value;
  if (page === "game" && parameter === state.game) return;
  if (settings.value.chime) playCall();

  if (isSlow(state)) notify(() => t("slow.started", { players: pairingText(state) }));
  else if (page !== "projector") takeToTable(state);
}

async function findMissed(): Promise<void> {
  const player = identity.value?.name;
  const { tournaments } = await getAsMe<Tournaments>("tournaments", { player, status: "playing" });
  const all = await Promise.all(
    tournaments.map(({ id }) => getAsMe<Tournament>(tournamentRoute(id))),
  );
  if (identity.value?.name !== player) return;

  missedTournament.value =
    all.find(({ me, may_join }) => me?.state === "absent" && may_join) ?? null;
}

function lookForMissed(): void {
  findMissed().catch(() => null);
}

function heard(event: ServerEvent): void {
  if (event.type === "started") started.add(event.game);
  if (event.type !== "state" && event.type !== "started" && event.type !== "ended") return;

  const state = liveGames.value.get(event.game)?.state;
  if (!state?.tournament || !seatOf(state, identity.value)) return;
  if (event.type === "ended" && ["no_show", "aborted"].includes(event.reason)) lookForMissed();

  // A slow game is there at every visit for days, so only its start is news.
  const isNews = !called.has(state.game) && (!isSlow(state) || started.has(state.game));
  if (state.status !== "playing" || !isNews) return;
  called.add(state.game);
  call(state);
}

/** Call it after `startGames`, which must hear each event first. */
export function startTournamentGames(): void {
  follow({ connected: () => null, heard });
  computed(() => identity.value?.token).subscribe(forgetDrafts);
  effect(() => {
    if (connection.value === "open" && hasTournaments.value) untracked(lookForMissed);
    else missedTournament.value = null;
  });
}
