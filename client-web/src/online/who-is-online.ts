// The other players who are online, people and bots.
import { useEffect } from "preact/hooks";

import type { OnlinePlayer, OnlinePlayers } from "../api/messages";
import { largestPage, playersPollMs } from "../limits";
import { codeOf } from "../refusal";
import type { Rule } from "../terms";
import { useLoaded } from "../ui/loading";
import { connection } from "./connection";
import { getAsMe, identity } from "./session";

export interface Company {
  /** From the weakest. */
  houseBots: OnlinePlayer[];
  /** Free people first, then other people's bots, and then those who are playing. */
  others: OnlinePlayer[];
  /** Whether `others` is only the beginning of a longer list. */
  hasMore: boolean;
}

async function fetchCompany(rule: Rule): Promise<Company> {
  const query = { online: true, rule, limit: largestPage };
  const { players, next } = await getAsMe<OnlinePlayers>("players", query);

  const place = ({ free, bot }: OnlinePlayer): number => (free ? Number(bot) : 2);
  const others = players.filter(({ house, name }) => !house && name !== identity.value?.name);
  return {
    houseBots: players.filter(({ house }) => house),
    others: others.sort((a, b) => place(a) - place(b)),
    hasMore: next !== null,
  };
}

/** With their ratings in `rule`. Null while it is not known. No event tells of them, so it polls. */
export function useCompany(rule: Rule): Company | null {
  const cue = [rule, connection.value, identity.value?.name].join();
  const { value, failure, reload } = useLoaded("", () => fetchCompany(rule), cue);

  useEffect(() => {
    // An old server has no such list.
    if (!(value ?? failure) || codeOf(failure) === "not_found") return;
    const timer = setTimeout(reload, playersPollMs);
    return () => clearTimeout(timer);
  }, [value, failure]);
  return connection.value === "open" ? (value ?? null) : null;
}
