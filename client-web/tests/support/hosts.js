// A server's first host, and others with a role.
import { expect } from "@playwright/test";

const HOST_LINK = /\/(host#[\w-]+)/;

/** The path of the link that a server with no host prints in its log. */
export async function hostLink(server) {
  await expect.poll(() => server.log).toMatch(HOST_LINK);
  return HOST_LINK.exec(server.log)[1];
}

export async function becomeHost(visitor, server, name) {
  await visitor.go(await hostLink(server));
  await visitor.submitLogin("Become the host", name);
  await expect(visitor.page.getByRole("heading", { name: "Overview" })).toBeVisible();
}

/** A new account that has `role`, with no socket. */
export async function appoint(server, name, role) {
  const account = await server.register(name);
  await server.admin("role", name, role);
  return account;
}

/** Opens `path` as `account`, without the hashing that a login takes. */
export async function visitAs(visit, { name, token }, path, options) {
  const visitor = await visit("icon.svg", options);
  await visitor.store("account", { name, token });
  await visitor.go(path);
  return visitor;
}
