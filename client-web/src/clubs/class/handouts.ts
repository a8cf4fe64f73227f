// The passwords and cards that a teacher has made, and the server shows only once.
import type { Pupil, PupilCards, Pupils } from "../../api/messages";
import { type Query, request } from "../../api/rest";
import { hashingPerPupilMs, requestTimeoutMs } from "../../limits";
import { requestAsMe } from "../../online/session";
import { Refusal } from "../../refusal";
import { clubRoute } from "../requests";
import { heldInMemory, token } from "./memory";

export interface Handout {
  real_name: string;
  name: string;
  password?: string | null;
  /** What the card's QR code holds. */
  secret?: string | null;
}

const handouts = heldInMemory<Handout[]>();

export function handoutsOf(id: string): Handout[] {
  return handouts.value[id] ?? [];
}

function hold(id: string, held: Handout[]): void {
  const useful = held.filter(({ password, secret }) => password ?? secret);
  handouts.value = { ...handouts.value, [id]: useful };
}

export function forgetHandouts(id: string): void {
  hold(id, []);
}

/** Keeps a pupil's handout true, if they have one. */
export function amendHandout(id: string, name: string, change: Partial<Handout>): void {
  const amended = handoutsOf(id).map((it) => (it.name === name ? { ...it, ...change } : it));
  hold(id, amended);
}

/** Holds what `making` gives, unless the teacher has logged out meanwhile. */
async function collect(id: string, making: Promise<Handout[]>): Promise<Handout[]> {
  const teacher = token.value;
  const made = await making;
  if (token.value !== teacher) throw new Refusal("unauthorized");

  const byName = new Map(handoutsOf(id).map((it) => [it.name, it]));
  for (const it of made) byName.set(it.name, { ...byName.get(it.name), ...it });
  hold(id, [...byName.values()]);
  return made;
}

/** New cards for the pupils with these login names, or else for the whole class. */
export async function makeCards(id: string, names?: string[]): Promise<void> {
  const answer = requestAsMe<PupilCards>("POST", clubRoute(id, "cards"), { names });
  await collect(
    id,
    answer.then(({ cards }) => cards),
  );
}

export interface PasswordRequest {
  route: "pupils" | "passwords";
  body: object;
  query?: Query;
  /** About how many passwords the server has to hash. */
  count: number;
}

/** Sends a request that makes passwords, holds them, and makes a card to go with each. */
export async function makePasswords(id: string, asked: PasswordRequest): Promise<Pupil[]> {
  const { route, count, ...options } = asked;
  const timeoutMs = requestTimeoutMs + count * hashingPerPupilMs;
  const path = clubRoute(id, route);
  const answer = request<Pupils>("POST", path, { ...options, token: token.value, timeoutMs });

  // A new password has ended the pupil's card.
  const withPasswords = ({ pupils }: Pupils): Handout[] =>
    pupils.flatMap(({ name, ...it }) => (name && it.password ? { ...it, name, secret: null } : []));
  const names = (await collect(id, answer.then(withPasswords))).map(({ name }) => name);

  // The page of cards offers to make any that are missing.
  if (names.length > 0) await makeCards(id, names).catch(() => null);
  return (await answer).pupils;
}

export async function resetPasswords(id: string, names: string[]): Promise<void> {
  await makePasswords(id, { route: "passwords", body: { names }, count: names.length });
}
