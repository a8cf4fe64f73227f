// The real Caddy, started as the compose files start it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import net from "node:net";
import path from "node:path";
import { test } from "node:test";

import { eventually } from "../support/patience.js";
import { Program, ROOT, temporaryFolder } from "../support/programs.js";
import { startServer } from "../support/server.js";

async function unusedPort() {
  const probe = net.createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** The only change to its files keeps it on loopback. */
function startCaddy(t, settings) {
  const folder = temporaryFolder();
  const script = path.join(folder, "start-caddy.sh");
  const config = readFileSync(path.join(ROOT, "docker/Caddyfile"), "utf8");
  writeFileSync(path.join(folder, "Caddyfile"), config.replace(/^\S+ \{$/m, "$&\nbind 127.0.0.1"));
  copyFileSync(path.join(ROOT, "docker/start-caddy.sh"), script);

  const env = { HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder, ...settings };
  const caddy = new Program("/bin/sh", [script], { env });
  t.after(() => caddy.signal("SIGKILL"));
  return caddy;
}

for (const ending of ["", "/", "/club/gomoku", "/club/gomoku/", "/lima%20sebaris/"]) {
  test(`Caddy serves a public URL that ends in "${ending}"`, async (t) => {
    const origin = `http://127.0.0.1:${await unusedPort()}`;
    const base = origin + ending.replace(/\/$/, "");
    const server = await startServer(t, { "public-url": origin + ending });
    const caddy = startCaddy(t, {
      SEBARIS_PUBLIC_URL: origin + ending,
      SEBARIS_SERVERS: `tcp4/${server.address}`,
    });
    await eventually("Caddy to listen", () => {
      assert.ok(!caddy.hasExited, caddy.stderr);
      return fetch(origin, { method: "HEAD" }).catch(() => null);
    });

    assert.equal((await (await fetch(`${base}/api/v1/info`)).json()).public_url, `${base}/`);
    assert.equal((await fetch(base, { method: "HEAD" })).url, `${base}/`);
    assert.equal((await fetch(`${origin}/healthz`)).status, base === origin ? 200 : 404);
  });
}
