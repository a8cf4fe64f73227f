// Roles, settings and ways back in, with real secrets. Requests go to each node in turn.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { firstHost, hostsSecret } from "../support/hosts.js";
import { PASSWORD, startServer } from "../support/server.js";

const onEachNode = async (server, ask) => {
  for (let turn = 0; turn < server.nodes.length; turn++) await ask();
};

test("of the links in the logs, one makes the first host, and then none is printed", async (t) => {
  const server = await startServer(t, { "public-url": "https://example.org/gomoku/" });
  const secrets = await Promise.all(server.nodes.map(hostsSecret));
  assert.ok(server.log.includes(`https://example.org/gomoku/host#${secrets[0]}`));

  const claims = await Promise.all(
    [...secrets, ...secrets].map((secret, number) =>
      server
        .rest()
        .request("POST", "/host", { secret, name: `host${number + 2}`, password: PASSWORD }),
    ),
  );
  const made = claims.filter(({ status }) => status === 201);
  assert.equal(made.length, 1);

  await server.restart();
  assert.equal((await server.rest(made[0].body.token).get("/me")).role, "host");
  await server.stop();
  assert.equal(server.log.match(/host#/g).length, secrets.length);
});

test("a role that is taken away stops working at once on every node", async (t) => {
  const server = await startServer(t);
  const [hana, mo] = [await firstHost(server), await server.register("mo")];
  await server.register("ana");

  const waysToTakeIt = [
    () => hana.rest.put("/admin/players/mo/role", { role: "player" }),
    () => server.admin("role", "mo", "teacher"),
  ];
  for (const takeIt of waysToTakeIt) {
    await server.admin("role", "mo", "moderator");
    const { token } = await mo.rest.post("/me/tokens", { label: "script", with_role: true });
    const clients = [mo.rest, server.rest(token)];
    for (const rest of clients)
      await onEachNode(server, () => rest.post("/admin/players/ana/mute"));

    await takeIt();

    for (const rest of clients) {
      await onEachNode(server, () =>
        rest.refused("403 not_allowed", "POST", "/admin/players/ana/ban"),
      );
    }
  }
});

test("of hosts who all step down at once, one stays", async (t) => {
  const server = await startServer(t);
  const hosts = [await firstHost(server)];
  for (const name of ["hugo", "heng", "hadi"]) {
    hosts.push(await server.register(name));
    await hosts[0].rest.put(`/admin/players/${name}/role`, { role: "host" });
  }
  await hosts[0].rest.refused("403 not_allowed", "POST", "/admin/players/hugo/password");

  const answers = await Promise.all(
    hosts.map(({ name, rest }) =>
      rest.request("PUT", `/admin/players/${name}/role`, { role: "player" }),
    ),
  );

  assert.deepEqual(answers.map(({ status }) => status).sort(), [204, 204, 204, 409]);
});

test("members-only closes every node at once, and stays after a restart", async (t) => {
  const server = await startServer(t);
  const hana = await firstHost(server);
  const guests = [await server.guest(), await server.guest()];
  const isClosed = () => server.rest().refused("403 members_only", "GET", "/lobby");

  await hana.rest.put("/admin/settings", { members_only: true, announcement: "Selamat datang" });

  await onEachNode(server, isClosed);
  for (const guest of guests) assert.equal(await guest.closed(), 1008);

  await server.restart();
  await onEachNode(server, isClosed);
  await hana.rest.get("/lobby");
  assert.equal((await server.rest().get("/info")).announcement, "Selamat datang");
});

test("no link or code reaches the log or the disk", async (t) => {
  const server = await startServer(t);
  const [hana, ana] = [await firstHost(server), await server.register("ana")];
  const { codes } = await ana.rest.post("/me/recovery-codes", { password: PASSWORD });
  assert.match(codes[0], /^\w{4}(-\w{4}){3}$/);

  const code = codes[0].toUpperCase();
  await server.rest().post("/recoveries", { name: "ana", code, password: PASSWORD });
  const { secret } = await hana.rest.post("/admin/players/ana/reset-link");
  const actions = JSON.stringify(await hana.rest.get("/admin/log"));
  await server.stop();

  const stored = server.nodes.length === 1 ? readFileSync(server.database, "latin1") : "";
  for (const each of [secret, ...codes, ...codes.map((it) => it.replaceAll("-", ""))]) {
    assert.ok(![server.log, actions, stored].some((text) => text.includes(each)));
  }
});
