// The players whom this one does not want to meet.
import type { Blocks } from "../api/messages";
import { type Loading, useLoaded } from "../ui/loading";
import { identity, requestAsMe } from "./session";

/** The list is of names, so it is read again when the player `about` gets a new one. */
export function useBlocks(about = ""): Loading<string[]> {
  return useLoaded(`${identity.value?.name} ${about}`, async () =>
    identity.value ? (await requestAsMe<Blocks>("GET", "me/blocks")).names : [],
  );
}

export function setBlocked(name: string, isBlocked: boolean): Promise<undefined> {
  return requestAsMe(isBlocked ? "PUT" : "DELETE", `me/blocks/${encodeURIComponent(name)}`);
}
