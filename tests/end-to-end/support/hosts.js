// Becoming a server's host, as its owner does.
import { eventually } from "./patience.js";
import { PASSWORD } from "./server.js";

/** The secret of the last link in the log of a server or of one node. */
export function hostsSecret(server) {
  return eventually("the first host's link", () =>
    [...server.log.matchAll(/\/host#(\w+)\W/g)].at(-1)?.at(1),
  );
}

/** A new account that is the first host: `{name, token, rest}`. */
export async function firstHost(server, name = "hana") {
  const secret = await hostsSecret(server);
  const { token } = await server.rest().post("/host", { secret, name, password: PASSWORD });
  return { name, token, rest: server.rest(token) };
}
