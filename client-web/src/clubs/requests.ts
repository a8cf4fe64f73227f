// The routes of clubs and classes that several pages use.
import type { ClubMember, ClubMembers, GamePage, GameState } from "../api/messages";
import { getAsMe } from "../online/session";
import type { Slice } from "../ui/loading";

const largestPageOfMembers = 500;

/** The path of a route below a club's own. */
export function clubRoute(id: string, ...below: string[]): string {
  return ["clubs", id, ...below].map(encodeURIComponent).join("/");
}

export async function fetchMembers(
  id: string,
  query: { cursor?: string | null; online?: boolean; limit?: number },
): Promise<Slice<ClubMember>> {
  const { members, next } = await getAsMe<ClubMembers>(clubRoute(id, "members"), query);
  return { items: members, next };
}

export async function fetchAllMembers(id: string, cursor?: string): Promise<ClubMember[]> {
  const { items, next } = await fetchMembers(id, { cursor, limit: largestPageOfMembers });
  return next === null ? items : [...items, ...(await fetchAllMembers(id, next))];
}

/** The oldest first, so that a new game moves no board from its place. */
export async function fetchGames(id: string): Promise<GameState[]> {
  const { games } = await getAsMe<GamePage>(clubRoute(id, "games"));
  return games.sort((a, b) => a.created_at.localeCompare(b.created_at));
}
