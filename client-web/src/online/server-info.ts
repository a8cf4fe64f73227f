// How the host has set the server up, which may change while it runs.
import type { ServerInfo } from "../api/messages";
import { get } from "../api/rest";
import { type Loading, useLoaded } from "../ui/loading";

export function useServerInfo(): Loading<ServerInfo> {
  return useLoaded("", () => get<ServerInfo>("info"));
}
