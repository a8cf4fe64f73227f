// Sends wins to the server, and follows each until it has a verdict.
import { computed, effect } from "@preact/signals";

import type { Award } from "../api/messages";
import { longestSendRetryMs, sendLeaseMs, verdictPollMs } from "../limits";
import { isStranger } from "../online/admission";
import { connection } from "../online/connection";
import { type Account, account, getAsMe, isLoggedIn, requestAs } from "../online/session";
import { codeOf, Refusal } from "../refusal";
import { changeGames, type Claim, type PastGame, pastGames, visibleGames } from "./history";
import { belongsTo, isOwn, signedBy } from "./owners";

/** The refusals that reject a win for good. After any other error it is sent again. */
const verdicts = ["illegal_game", "not_a_win"];

function openClaims(): PastGame[] {
  return (pastGames.value ?? []).filter(
    (game) =>
      (game.claim?.status === "pending" && !isStranger.value) ||
      (game.claim?.status === "unsent" && isLoggedIn.value && isOwn(game)),
  );
}

/** Does nothing if the win has been sent again since `claim`, as another tab may have done. */
function record({ id, claim }: PastGame, next: Claim): Promise<boolean | null> {
  return changeGames([id], (game) =>
    game && game.claim?.id === claim?.id ? { ...game, claim: next } : game,
  );
}

/** Tabs take turns through the database, since plain HTTP has no `navigator.locks`. */
function lease(id: string, login: Account): Promise<boolean | null> {
  return changeGames([id], (game) => {
    if (game?.claim?.status !== "unsent" || !belongsTo(game, login)) return game;

    // A lease that is too long was taken before the device's clock was set back.
    const leftMs = (game.claim.leasedUntil ?? 0) - Date.now();
    if (leftMs > 0 && leftMs <= sendLeaseMs) return game;

    const claim = { ...game.claim, leasedUntil: Date.now() + sendLeaseMs };
    return { ...game, ...signedBy(login), claim };
  });
}

function claimOf({ id, status, reason }: Award): Claim {
  return { id, status, reason };
}

async function send(game: PastGame): Promise<void> {
  const { id, computer, color, moves } = game;
  const login = account.value;
  if (!computer || !login?.token || !(await lease(id, login))) return;

  const { edition, level, seed } = computer;
  try {
    const win = { edition, level, color, seed, moves };
    await record(game, claimOf(await requestAs<Award>(login, "POST", "results", win)));
  } catch (error) {
    const reason = codeOf(error) ?? "unreachable";
    await record(game, { status: verdicts.includes(reason) ? "rejected" : "unsent", reason });
    if (["unreachable", "rate_limited", "busy"].includes(reason)) throw error;
  }
}

/** Null if the server has lost the result, as when its host restores a backup. */
async function awardOf(resultId: string): Promise<Award | null> {
  try {
    return await getAsMe<Award>(`results/${encodeURIComponent(resultId)}`);
  } catch (error) {
    if (codeOf(error) !== "not_found") throw error;
    return null;
  }
}

/** Tells whether the verdict has changed. A win that the server lacks is to be sent again. */
async function askForVerdict(game: PastGame, resultId: string): Promise<boolean> {
  const award = await awardOf(resultId);
  if (award?.status === game.claim?.status) return false;

  await record(game, award ? claimOf(award) : { status: "unsent" });
  return true;
}

/** Tells whether any of these counted wins has since been voided or lost. */
async function askAgain(games: PastGame[]): Promise<boolean> {
  let isAnyChanged = false;
  for (const game of games) {
    const { status, id } = game.claim ?? {};
    if (status === "accepted" && id && (await askForVerdict(game, id))) isAnyChanged = true;
  }
  return isAnyChanged;
}

/** Asks again about these counted wins, and if one counts no longer, about all the others. */
export async function recheckWins(games: PastGame[]): Promise<void> {
  // With no login, the server denies that a pupil's wins exist.
  if (isStranger.value || (account.value?.pupil && !isLoggedIn.value)) return;
  try {
    if (await askAgain(games)) await askAgain(visibleGames.value);
  } catch {
    // With no answer, the last verdict stands.
  }
}

/** A restore loses the newest wins first, and breaks every connection. */
function recheckNewestWin(): void {
  const counted = visibleGames.value.filter(({ claim }) => claim?.status === "accepted");
  void recheckWins(counted.slice(0, 1));
}

let timer = 0;
let rounds = 0;
let isRunning = false;

async function runRound(): Promise<void> {
  if (isRunning) return;
  isRunning = true;
  clearTimeout(timer);

  let waitMs = Math.min(verdictPollMs * 1.5 ** rounds++, longestSendRetryMs);
  try {
    for (const game of navigator.onLine ? openClaims().reverse() : []) {
      await (game.claim?.id ? askForVerdict(game, game.claim.id) : send(game));
    }
  } catch (error) {
    if (error instanceof Refusal) waitMs = Math.max(waitMs, error.retryAfterMs);
  }

  isRunning = false;
  if (openClaims().length > 0) timer = window.setTimeout(() => void runRound(), waitMs);
}

export function sendWinsNow(): void {
  rounds = 0;
  void runRound();
}

export function startClaims(): void {
  const openIds = computed(() => openClaims().reduce((ids, { id }) => ids + id, ""));
  effect(() => {
    if (openIds.value) queueMicrotask(sendWinsNow);
  });
  addEventListener("online", sendWinsNow);

  const canRecheck = computed(() => connection.value === "open" && pastGames.value !== null);
  effect(() => {
    if (canRecheck.value) queueMicrotask(recheckNewestWin);
  });
}
