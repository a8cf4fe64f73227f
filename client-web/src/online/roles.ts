// What the player's role lets the app show. The server checks it again at every use.
import { type Role, roles } from "../api/messages";
import { tOr } from "../i18n/words";
import { identity } from "./session";

/** A host has the powers of every role, but a moderator has none of a teacher's. */
export function hasRole(role: Exclude<Role, "player">): boolean {
  const own = identity.value?.role;
  return own === role || own === "host";
}

/** Nobody acts on an account whose role is as high as their own. */
export function outranks(role: Role): boolean {
  return roles.findIndex((it) => it === identity.value?.role) > roles.indexOf(role);
}

export function roleText(role: string): string {
  return tOr(`role.${role}`, role);
}
