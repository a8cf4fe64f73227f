// Sends wins to the server, and follows each until it has a verdict.
import { computed, effect } from "@preact/signals";

import type { Award } from "../api/messages";
import { get } from "../api/rest";
import { longestSendRetryMs, sendLeaseMs, verdictPollMs } from "../limits";
import { account, requestAs } from "../online/session";
import { codeOf, Refusal } from "../refusal";
import { changeGame, type Claim, ownerOf, type PastGame, pastGames, visibleGames } from "./history";

/** The refusals that reject a win for good. After any other error it is sent again. */
const verdicts = ["illegal_game", "not_a_win"];

/** Wins played with no account, which join one only when the player says so. */
export const guestWins = computed(() =>
  (pastGames.value ?? []).filter((game) => ownerOf(game) === null && game.claim !== null),
);

export async function adoptGuestWins(owner: string): Promise<void> {
  for (const { id } of guestWins.value) {
    await changeGame(id, (game) => (game?.owner === null ? { ...game, owner } : game));
  }
}

function openClaims(): PastGame[] {
  const login = account.value;
  return (pastGames.value ?? []).filter(
    (game) =>
      game.claim?.status === "pending" ||
      (game.claim?.status === "unsent" && ownerOf(game) === login?.name && login.token !== null),
  );
}

function record(id: string, claim: Claim): Promise<boolean | null> {
  return changeGame(id, (game) => game && { ...game, claim });
}

/** Tabs take turns through the database, since plain HTTP has no `navigator.locks`. */
function lease(id: string, owner: string): Promise<boolean | null> {
  return changeGame(id, (game) => {
    if (game?.claim?.status !== "unsent" || ownerOf(game) !== owner) return game;

    // A lease that is too long was taken before the device's clock was set back.
    const leftMs = (game.claim.leasedUntil ?? 0) - Date.now();
    if (leftMs > 0 && leftMs <= sendLeaseMs) return game;
    return { ...game, owner, claim: { ...game.claim, leasedUntil: Date.now() + sendLeaseMs } };
  });
}

function claimOf({ id, status, reason }: Award): Claim {
  return { id, status, reason };
}

async function send({ id, computer, color, moves }: PastGame): Promise<void> {
  const login = account.value;
  if (!computer || !login || !(await lease(id, login.name))) return;

  const { edition, level, seed } = computer;
  try {
    const win = { edition, level, color, seed, moves };
    await record(id, claimOf(await requestAs<Award>(login, "POST", "results", win)));
  } catch (error) {
    const reason = codeOf(error) ?? "unreachable";
    await record(id, { status: verdicts.includes(reason) ? "rejected" : "unsent", reason });
    if (["unreachable", "rate_limited", "busy"].includes(reason)) throw error;
  }
}

/** Null if the server has lost the result, as when its host restores a backup. */
async function awardOf(resultId: string): Promise<Award | null> {
  try {
    return await get<Award>(`results/${encodeURIComponent(resultId)}`);
  } catch (error) {
    if (codeOf(error) !== "not_found") throw error;
    return null;
  }
}

async function askForVerdict(id: string, resultId: string): Promise<void> {
  const award = await awardOf(resultId);
  if (award?.status !== "pending") await record(id, award ? claimOf(award) : { status: "unsent" });
}

/** Records which of these counted wins the host has voided since, and tells whether any. */
async function noteVoided(games: PastGame[]): Promise<boolean> {
  let isAnyVoided = false;
  for (const { id, claim } of games) {
    if (claim?.status !== "accepted" || !claim.id) continue;

    const award = await awardOf(claim.id);
    if (award?.status !== "voided") continue;
    await record(id, claimOf(award));
    isAnyVoided = true;
  }
  return isAnyVoided;
}

/** Asks again about the counted wins on show, and if one is void, about all the others. */
export async function recheckWins(shown: PastGame[]): Promise<void> {
  try {
    if (await noteVoided(shown)) await noteVoided(visibleGames.value);
  } catch {
    // With no answer, the last verdict stands.
  }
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
      await (game.claim?.id ? askForVerdict(game.id, game.claim.id) : send(game));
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
}
