// Keeps a tournament, and the parts of it that are on show, up to date.
import { useEffect, useRef, useState } from "preact/hooks";

import type { Tournament } from "../api/messages";
import type { Method, Query } from "../api/rest";
import { playersPollMs, tournamentPollMs, tournamentRefreshMs } from "../limits";
import { connection, follow, sendIfOpen } from "../online/connection";
import { getAsMe, identity, requestAsMe } from "../online/session";
import { tournamentRoute } from "../online/tournament-games";
import type { Loading } from "../ui/loading";
import { usePolled } from "../ui/polling";

export interface Followed extends Tournament {
  /** When `next_in_ms` was true, by `performance.now()`. */
  heardAt: number;
  /** Sends a request to a route below the tournament's, and then reads the tournament again. */
  change: (method: Method, below: (string | number)[], body?: object) => Promise<void>;
  /** Reads it again, after a change by other means. */
  reload: () => void;
}

export interface TournamentProps {
  tournament: Followed;
}

export function isEntryClosed({ status, format, round, rounds }: Tournament): boolean {
  return status !== "waiting" && (format === "round_robin" || round === rounds);
}

/** The latest version that the socket has told of, and that was not `held` by then. */
function useHintedVersion(tournament: string, held: { current: number }): number {
  const [version, setVersion] = useState(-1);

  useEffect(() => {
    let latest = version;
    let dueAt = 0;
    let timer = 0;
    const pass = (): void => {
      dueAt = performance.now() + tournamentRefreshMs;
      if (latest !== held.current) setVersion(latest);
    };

    const watch = (): void => sendIfOpen({ type: "watch_tournament", tournament });
    const unfollow = follow({
      connected: watch,
      heard(event): void {
        if (event.type !== "tournament_changed" || event.tournament !== tournament) return;
        latest = event.version;
        clearTimeout(timer);
        timer = window.setTimeout(pass, dueAt - performance.now());
      },
    });
    watch();

    return () => {
      clearTimeout(timer);
      unfollow();
      sendIfOpen({ type: "unwatch_tournament", tournament });
    };
  }, [tournament]);
  return version;
}

/** A visitor whom the server has not met has no socket, and so asks more often. */
export function useTournament(id: string): Loading<Followed> {
  const load = async (): Promise<Tournament & { heardAt: number }> => ({
    ...(await getAsMe<Tournament>(tournamentRoute(id))),
    heardAt: performance.now(),
  });
  const everyMs = connection.value === "open" ? tournamentPollMs : playersPollMs;
  const held = useRef(-1);
  const cue = [useHintedVersion(id, held), identity.value?.token, connection.value].join();
  const { value, failure, reload } = usePolled(load, everyMs, cue);
  held.current = value?.version ?? -1;

  const change: Followed["change"] = async (method, below, body) => {
    await requestAsMe(method, tournamentRoute(id, ...below), body).finally(reload);
  };
  return { value: value && { ...value, change, reload }, failure, reload };
}

/** What a route below the tournament's answers. The last answer stays until the next has come. */
export function usePart<Part extends object>(
  { id, version }: Tournament,
  below: (string | number)[],
  query?: Query,
): Loading<Part> {
  const path = tournamentRoute(id, ...below);
  const cue = JSON.stringify([version, path, query]);
  return usePolled(() => getAsMe<Part>(path, query), tournamentPollMs, cue);
}
