// Who is playing on this device: an account, or a guest whom the server has named.
import { computed } from "@preact/signals";

import type { Login } from "../api/messages";
import { type Method, request } from "../api/rest";
import { Stored } from "../device/stored";
import { codeOf } from "../refusal";

export interface Account {
  name: string;
  /** Null once the login has expired. Wins still go to the account, until its player logs out. */
  token: string | null;
}

function isSound(found: Account | null): boolean {
  return found === null || typeof found.name === "string";
}

export const account = new Stored<Account | null>("account", null, isSound);
export const guest = new Stored<Login | null>("guest", null, isSound);

export const isLoggedIn = computed(() => Boolean(account.value?.token));
/** Whom the server sees, if it has met this device. */
export const identity = computed(() => (isLoggedIn.value ? account.value : guest.value));

export function forgetToken(token: string | null): void {
  if (account.value?.token === token) account.value = { ...account.value, token: null };
  if (guest.value?.token === token) guest.value = null;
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

export async function logIn(name: string, password: string): Promise<void> {
  account.value = await request<Login>("POST", "sessions", { body: { name, password } });
}

interface Applicant {
  name: string;
  password: string;
  invite?: string;
}

/** With `asGuest`, the guest becomes the account and keeps their online games. */
export async function register(applicant: Applicant, asGuest: boolean): Promise<void> {
  const from = asGuest ? guest.value : null;
  try {
    account.value = await requestAs<Login>(from, "POST", "accounts", applicant);
    if (from) guest.value = null;
  } catch (error) {
    if (!from || codeOf(error) !== "unauthorized") throw error;
    await register(applicant, false);
  }
}

/** The device forgets the login even if the server cannot be told. */
export function logOut(): void {
  const token = account.value?.token;
  account.value = null;
  if (token) request("DELETE", "sessions/current", { token }).catch(() => null);
}
