// A server for each test, and visitors to it. A script error, a breach of the
// Content-Security-Policy or a request to another host fails whichever test causes it.
import { test as base, expect } from "@playwright/test";

import { startServer } from "../../../tests/end-to-end/support/server.js";
import { Visitor } from "./visitor.js";

export { expect };

/** Firefox reports these like script errors: a socket that fails, and a font that is cancelled. */
const NETWORK_NEWS = /^(Firefox can’t establish|The connection to ws:|.* font.* status=2152398850)/;

function watchForFaults(context, origin, faults) {
  context.on("weberror", (fault) => {
    const { stack } = fault.error();
    if (!NETWORK_NEWS.test(stack)) faults.push(stack);
  });
  context.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== origin) faults.push(`requested ${request.url()}`);
  });
}

export const test = base.extend({
  flags: [{}, { option: true }],

  server: async ({ flags }, use) => {
    const server = await startServer(null, { "no-rate-limits": true, ...flags });
    await use(server);
    await server.close();
  },

  /**
   * Opens `path` in a browser of its own. `root` is the app's address, if not the server's.
   * A test that intercepts requests needs `isRouted`, as a service worker would hide them.
   */
  visit: async ({ browser, server }, use) => {
    const contexts = [];
    const faults = [];

    await use(async (path = "", { root = `${server.url}/`, isRouted, ...options } = {}) => {
      const context = await browser.newContext({ baseURL: root, ...options });
      contexts.push(context);
      if (isRouted) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
      watchForFaults(context, new URL(root).origin, faults);
      return Visitor.open(context, path);
    });

    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});
