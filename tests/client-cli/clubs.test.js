// Clubs, reports, and what the host and moderators tell a player, against the real server.
import assert from "node:assert/strict";
import test from "node:test";

import { eventually } from "../end-to-end/support/patience.js";
import { PASSWORD, startServer } from "../end-to-end/support/server.js";
import { Device } from "./support/device.js";

async function hostedServer(t) {
  const server = await startServer(t, { "first-move-wait-s": 600 });
  const host = await server.account("tuan");
  await server.admin("role", "tuan", "host");
  const ana = new Device(server);
  await ana.register("ana");
  return { server, host, ana };
}

test("a club is joined by its link and has a board, and a pupil sees only their class's", async (t) => {
  const { server, host, ana } = await hostedServer(t);
  const { id } = await host.rest.post("/clubs", { name: "Kelab Lima" });
  const { code } = await host.rest.get(`/clubs/${id}`);

  await ana.fails(1, /in no club/, "club board");
  await ana.fails(1, /Tiada kelab dengan kod itu/, "--lang ms club join aaaa bbbb cccc");
  assert.match(await ana.ok(`club join ${server.url}/clubs/join#${code}`), /in Kelab Lima/);
  await ana.beatEasy(1);
  assert.match(await ana.ok("club board kelab lima"), /Kelab Lima: Points[^]*1 +ana +10/);
  assert.match(await ana.ok("account", ["Clubs and classes", "2"]), /2 members[^]*1 +ana +10/);

  const made = await host.rest.post("/clubs", { name: "4 Amanah", class: true });
  const [{ name, password }] = (await host.rest.post(`/clubs/${made.id}/pupils`, "Aina\n")).pupils;
  const pupil = new Device(server);
  await pupil.ok(`login ${name} --password-stdin`, [password]);
  await pupil.beatEasy(2);
  assert.match(await pupil.ok("club board"), new RegExp(`4 Amanah[^]*1 +${name} +10`));
  assert.equal((await pupil.json("profile --json")).points, 10);
  await pupil.fails(1, /A pupil cannot join/, `club join ${code}`);
  await pupil.fails(1, /only within their class/, "online challenge ana");
  await ana.fails(1, /no such player/, `profile ${name}`);
});

test("a player reports from the table with its chat, and is told there of a mute", async (t) => {
  const { server, host, ana } = await hostedServer(t);
  const client = ana.start(t, "online create");
  const [, game] = await client.sees(/\/game\/([\w-]+)/);
  const ben = await server.account("ben");
  await ben.ok("join", { game });
  await ben.ok("chat", { game, text: "bodoh" });
  await client.sees(/<ben> bodoh/);

  client.type("report");
  await client.sees(/Say what happened/);
  client.type("lapor He is rude");
  await client.sees(/You have reported ben/);
  await ana.ok("report ben And again");
  await ana.fails(1, /cannot report yourself/, "report ana oops");

  const { reports } = await host.rest.get("/admin/reports");
  assert.deepEqual(
    reports.map(({ text, chat }) => [text, chat.map((line) => line.text)]),
    [
      ["He is rude", ["bodoh"]],
      ["And again", []],
    ],
  );

  await host.rest.post("/admin/players/ana/mute", { minutes: 5, reason: "cool off" });
  await client.sees(/cannot chat until \d{4}-\d\d-\d\d \d\d:\d\d UTC\. Reason: cool off/);
  client.type("say why");
  await client.sees(/cannot chat for now/);

  const { token } = await server.rest().post("/sessions", { name: "ana", password: PASSWORD });
  await eventually("the notice to be dismissed", async () => {
    const { notices } = await server.rest(token).get("/me/notices");
    return notices.length === 0;
  });
});

test("a rename is told once, and a server that is closed to strangers says so", async (t) => {
  const { server, host, ana } = await hostedServer(t);
  await host.rest.put("/admin/players/ana/name", { name: "ani" });
  await host.rest.put("/admin/settings", { announcement: "Closed on Friday", guests: false });

  assert.match((await ana.run("sync")).stderr, /host: Closed on Friday[^]*changed to ani/);
  assert.doesNotMatch((await ana.run("sync")).stderr, /changed to/);
  await ana.start(t, "online").sees(/From the host: Closed on Friday/);

  const visitor = new Device(server);
  const seeking = visitor.start(t, "online seek");
  await seeking.sees(/takes no guests/);
  await seeking.ends(1);
  await host.rest.put("/admin/settings", { members_only: true });
  await visitor.fails(1, /untuk ahli sahaja/, "--lang ms leaderboard");
  await ana.ok("leaderboard");
});
