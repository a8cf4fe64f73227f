// How the host has set the server up, which may change while it runs.
import type { Info } from "../api/messages";
import { get } from "../api/rest";
import { type Loading, useLoaded } from "../ui/loading";

export function useServerInfo(): Loading<Info> {
  return useLoaded("", () => get<Info>("info"));
}

/**
 * Whether the server is known to be from before slow games, the list of who is online, and a
 * profile's graph and filters. They came together with house bots, of which it says nothing.
 */
export function useIsServerOld(): boolean {
  const info = useServerInfo().value;
  return info !== undefined && typeof info.house_bots !== "boolean";
}
