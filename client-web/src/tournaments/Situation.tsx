// Where a tournament stands, and what it waits for.
import type { ComponentChildren, JSX } from "preact";

import { dateText, slowTimeText } from "../i18n/wording";
import { t } from "../i18n/words";
import { useNow } from "../ui/hooks";
import type { Followed, TournamentProps } from "./following";
import { endText } from "./wording";

function Countdown({ tournament }: TournamentProps): JSX.Element {
  const { next_in_ms, heardAt, paused, status, format } = tournament;
  const now = useNow(!paused, 250);
  const leftMs = Math.max(0, (next_in_ms ?? 0) - (paused ? 0 : now - heardAt));
  const awaited = format === "arena" ? "end" : "round";

  return (
    <>
      {t(`countdown.${status === "waiting" ? "start" : awaited}`)}{" "}
      <span class="countdown" role="timer" aria-live="off">
        {slowTimeText(leftMs)}
      </span>
    </>
  );
}

function headline({ status, round, rounds, format }: Followed): string {
  if (status !== "playing" || format === "arena") return t(`tournament.${status}`);
  return t("situation.round", { round, rounds: rounds ?? round });
}

function detail(tournament: Followed): ComponentChildren {
  const { status, next_in_ms, open_boards, starts_at } = tournament;
  if (status === "ended") return endText(tournament);
  if (next_in_ms !== null) return <Countdown tournament={tournament} />;
  if (open_boards > 0) return t("situation.openBoards", { count: open_boards });
  if (status === "playing") return t("situation.awaitsRound");
  return starts_at ? dateText(starts_at, "short") : t("situation.awaitsStart");
}

export function Situation({ tournament }: TournamentProps): JSX.Element {
  const isPaused = tournament.paused && tournament.status !== "ended";
  return (
    <div class="situation">
      <h2 aria-live="polite">
        {headline(tournament)} {isPaused && <span class="badge bad">{t("situation.paused")}</span>}
      </h2>
      <p>{detail(tournament)}</p>
    </div>
  );
}
