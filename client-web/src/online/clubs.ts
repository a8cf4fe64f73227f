// The player's clubs and classes.
import type { Club, Clubs } from "../api/messages";
import { largestPage } from "../limits";
import { getAsMe } from "./session";

/** One page holds more than an account may be in. */
export async function fetchClubs(): Promise<Club[]> {
  return (await getAsMe<Clubs>("clubs", { limit: largestPage })).clubs;
}
