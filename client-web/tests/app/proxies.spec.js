import { once } from "node:events";
import http from "node:http";

import { startServer } from "../../../tests/end-to-end/support/server.js";
import { LAN_HOST } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { behindProxy, DOCUMENTED_PATH, freePort, PROXIES } from "../support/real-proxies.js";
import { alternate } from "../support/visitor.js";

/** Well past the wrong passwords that one address may try for a name. */
const MOST_GUESSES = 30;

/** The status of a wrong password, sent from the loopback address `from`. */
async function guess(port, from, headers = {}) {
  const request = http.request(`http://127.0.0.1:${port}/api/v1/sessions`, {
    method: "POST",
    localAddress: from,
    agent: false,
    headers: { "content-type": "application/json", ...headers },
  });
  request.end(JSON.stringify({ name: "ana", password: "not the password" }));
  const [response] = await once(request, "response");
  return response.resume().statusCode;
}

async function isLimitedAtLast(attempt) {
  for (let count = 1; count <= MOST_GUESSES; count++) {
    if ((await attempt(count)) === 429) return true;
  }
  return false;
}

for (const name of Object.keys(PROXIES)) {
  for (const prefix of ["/", DOCUMENTED_PATH]) {
    test(`behind ${name} at ${prefix}, two people play by invitation`, async ({
      server,
      visit,
    }) => {
      const port = await freePort();
      const publicRoot = `http://${LAN_HOST}:${port}${prefix}`;
      await server.restart({ flags: { "public-url": publicRoot } });

      await behindProxy(name, { server, prefix, port }, async () => {
        const host = await visit("lobby", { root: `http://127.0.0.1:${port}${prefix}` });
        const link = await host.invite("Black");
        expect(link).toContain(`${publicRoot}game/`);

        // This origin has no service worker, so each of its pages comes through the proxy.
        const friend = await visit("help/tips", { root: publicRoot });
        await expect(friend.main.locator(".board").first()).toBeVisible();
        await friend.page.goto(publicRoot.slice(0, -1));
        await friend.button(/^Easy/).waitFor();
        await expect(friend.page).toHaveURL(publicRoot);

        await friend.join(link);
        await alternate(host, friend, "h8 i9");
        await friend.page.reload();
        await alternate(host, friend, "j8 k9");
        await expect(host.stones).toHaveCount(4);
      });
    });
  }

  test(`the address that ${name} forwards counts only if the host lists it`, async () => {
    const server = await startServer(null, { "trusted-proxies": "127.0.0.1" });
    const port = await freePort();
    await behindProxy(name, { server, prefix: "/", port }, async () => {
      const disguised = (n) => guess(port, "127.0.0.2", { "x-forwarded-for": `192.0.2.${n}` });
      expect(await isLimitedAtLast(disguised)).toBe(true);
      expect(await guess(port, "127.0.0.3")).toBe(401);

      await server.restart({ samePort: true, flags: { "trusted-proxies": "192.0.2.1" } });
      expect(await isLimitedAtLast((n) => guess(port, `127.0.1.${n}`))).toBe(true);
    }).finally(() => server.close());
  });
}
