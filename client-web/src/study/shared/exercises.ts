// A class's exercises on the server.
import type { ClassExercise, ClassExercises } from "../../api/messages";
import { largestPage } from "../../limits";
import { pathTo } from "../../navigation/paths";
import { getAsMe } from "../../online/session";
import type { Position } from "../../terms";

export function exerciseRoute(club: string, ...below: string[]): string {
  return ["clubs", club, "exercises", ...below].map(encodeURIComponent).join("/");
}

export function linkToExercise(club: string, { id }: ClassExercise): string {
  return `${pathTo("classExercise", club)}?id=${id}`;
}

/** The oldest first. */
export async function fetchExercises(club: string, cursor?: string): Promise<ClassExercise[]> {
  const query = { limit: largestPage, cursor };
  const { exercises, next } = await getAsMe<ClassExercises>(exerciseRoute(club), query);
  return next === null ? exercises : [...exercises, ...(await fetchExercises(club, next))];
}

export function positionIn({ rule, size, black, white, first }: ClassExercise): Position {
  return { rule, size, black, white, first, moves: [] };
}
