// How the host has set the server up, which may change while it runs.
import type { Info } from "../api/messages";
import { get } from "../api/rest";
import { type Loading, useLoaded } from "../ui/loading";

export function useServerInfo(): Loading<Info> {
  return useLoaded("", () => get<Info>("info"));
}
