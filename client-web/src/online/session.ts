// Who is playing on this device: an account, or a guest whom the server has named.
import { batch, computed, effect } from "@preact/signals";

import type { Login, Profile } from "../api/messages";
import { get, type Method, type Query, request } from "../api/rest";
import { Stored } from "../device/stored";
import { codeOf, Refusal } from "../refusal";
import { admitsGuests, heedRefusal } from "./server-info";

export interface Player {
  name: string;
  /** Missing from a login that version 0.1.0 stored, until the server has been asked. */
  player_id?: string | null;
}

/** What the server last said. They are missing until then, and always with an older server. */
type Privileges = Partial<Pick<Profile, "role" | "pupil" | "muted_until">>;

export interface Account extends Player, Privileges {
  /** Null once the login has expired. Wins still go to the account, until its player logs out. */
  token: string | null;
  /**
   * Games that have this name and no id are this account's. Null if no name is known to be. Missing
   * from a login that version 0.1.0 stored, whose own name it is.
   */
  filedAs?: string | null;
  /** The id of an expired login of the same name: an account that a restore may have lost. */
  replaces?: string | null;
}

function isSound(found: Account | null): boolean {
  return found === null || typeof found.name === "string";
}

export const account = new Stored<Account | null>("account", null, isSound);
export const guest = new Stored<Account | null>("guest", null, isSound);

export const isLoggedIn = computed(() => Boolean(account.value?.token));
export const isPupil = computed(() => isLoggedIn.value && account.value?.pupil === true);

/** Whom the server sees, if it has met this device. A guest is kept while guests are turned off. */
export const identity = computed(() => {
  if (isLoggedIn.value) return account.value;
  return admitsGuests.value ? guest.value : null;
});

export function forgetToken(token: string | null): void {
  // Another tab may have ended this login to begin the next, which must not be overwritten.
  account.reread();
  if (account.value?.token === token) account.value = { ...account.value, token: null };
  if (guest.value?.token === token) guest.value = null;
}

/** Takes up what the server says of the player who has `token`. */
export function recognise(token: string | null, news: Player & Privileges): void {
  for (const login of [account, guest]) {
    const known = login.value;
    if (!token || known?.token !== token) continue;
    if (JSON.stringify({ ...known, ...news }) === JSON.stringify(known)) continue;
    login.value = { filedAs: known.name, ...known, ...news };
  }
}

export async function requestAs<T = undefined>(
  login: Account | null,
  method: Method,
  path: string,
  body?: object,
): Promise<T> {
  const token = login?.token ?? null;
  try {
    return await request<T>(method, path, { token, body });
  } catch (error) {
    if (codeOf(error) === "unauthorized") forgetToken(token);
    heedRefusal(codeOf(error));
    throw error;
  }
}

export function requestAsMe<T = undefined>(
  method: Method,
  path: string,
  body?: object,
): Promise<T> {
  return requestAs<T>(identity.value, method, path, body);
}

/** As `get`, with the login. Pupils, and all of a members-only server, are hidden without one. */
export async function getAsMe<T extends object>(path: string, query?: Query): Promise<T> {
  try {
    return await get<T>(path, query, identity.value?.token);
  } catch (error) {
    heedRefusal(codeOf(error));
    throw error;
  }
}

/** The name of a registration that may have gone through, though no answer came. */
const unanswered = new Stored("unanswered-registration", "", (found) => typeof found === "string");

function begin(login: Login): void {
  const before = account.value;
  const replaces = before?.name === login.name ? before.player_id : undefined;
  batch(() => {
    account.value = { ...login, filedAs: null, replaces };
    if (guest.value?.player_id === login.player_id) guest.value = null;
  });
  if (unanswered.value) unanswered.value = "";
}

/** The device forgets a login even if the server cannot be told. */
export function endLogin(token?: string | null): void {
  if (token) request("DELETE", "sessions/current", { token }).catch(() => null);
}

/**
 * Another tab may hear that the `earlier` login has ended before the browser lets it read the new
 * one, and store that over it. The new one is then begun again, once.
 */
function defend(login: Login, earlier: Account): void {
  effect(function () {
    const stored = account.value;
    if (stored?.token === login.token) return;

    this.dispose();
    const isOverwritten = stored?.token === null && stored.player_id === earlier.player_id;
    if (isOverwritten) queueMicrotask(() => begin(login));
  });
}

/** Begins `login`, and ends that of whoever was logged in on this device. */
export function switchTo(login: Login): void {
  const earlier = account.value;
  begin(login);
  if (!earlier?.token) return;

  defend(login, earlier);
  endLogin(earlier.token);
}

export async function logIn(name: string, password: string): Promise<void> {
  begin(await request<Login>("POST", "sessions", { body: { name, password } }));
}

interface Applicant {
  name: string;
  password: string;
  invite?: string;
}

async function apply(applicant: Applicant, from: Account | null): Promise<void> {
  try {
    begin(await requestAs<Login>(from, "POST", "accounts", applicant));
    if (from) guest.value = null;
  } catch (error) {
    if (!from || codeOf(error) !== "unauthorized") throw error;
    await apply(applicant, null);
  }
}

/** With `asGuest`, the guest becomes the account and keeps their online games. */
export async function register(applicant: Applicant, asGuest: boolean): Promise<void> {
  const { name, password } = applicant;
  const earlier = unanswered.value;
  unanswered.value = name.toLowerCase();
  try {
    await apply(applicant, asGuest && admitsGuests.value ? guest.value : null);
  } catch (refusal) {
    if (["unreachable", "busy", "internal"].includes(codeOf(refusal) ?? "")) throw refusal;
    unanswered.value = earlier;
    if (earlier !== name.toLowerCase()) throw refusal;

    // The earlier try may be what has taken the name, or used up the invitation.
    await logIn(name, password).catch((error: unknown) => {
      if (codeOf(error) !== "bad_credentials") throw error;
      throw codeOf(refusal) === "name_taken" ? new Refusal("perhaps_registered") : refusal;
    });
  }
}

export function logOut(): void {
  const token = account.value?.token;
  account.value = null;
  endLogin(token);
}
