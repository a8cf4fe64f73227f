// One visit to every route, command and event, so that nothing is described that does not exist.
import assert from "node:assert/strict";
import { test } from "node:test";

import { makeClass, withRole } from "../support/classroom.js";
import { submit, winOver } from "../support/computer.js";
import { unexercised } from "../support/contract.js";
import { firstHost } from "../support/hosts.js";
import { sleep } from "../support/patience.js";
import { PASSWORD, startServer } from "../support/server.js";
import { keep, OPEN_FOUR, upload } from "../support/studies.js";
import { seat } from "../support/table.js";
import { Tournament } from "../support/tournament.js";

async function findGames(ana, ben) {
  await ana.ok("watch_lobby");
  await ana.next("lobby");
  await ana.ok("unwatch_lobby");

  await ana.ok("seek");
  await ana.ok("cancel_seek");
  const { seek } = await ana.ok("seek");
  await ben.ok("abort", { game: (await ben.ok("accept_seek", { seek })).game });

  const { game } = await ana.ok("challenge", { name: ben.name });
  await ben.ok("decline", { game, what: "challenge" });
  await ben.next("challenge_ended");
}

async function openAsInRenju(server) {
  const newcomer = (name) => server.account(name, { protocol: 2 });
  const [black, white] = [await newcomer("citra"), await newcomer("dewi")];
  const table = await seat(black, white, { rule: "renju", opening: "soosyrv8" });
  const { game } = table;

  await table.play("h8 i9 j7", black);
  await white.ok("choose", { game, step: 0, choice: "white" });
  await table.play("a1", white);
  await white.ok("declare", { game, step: 1, count: 1 });
  await black.ok("choose", { game, step: 2, choice: "black" });
  await black.ok("propose", { game, step: 3, points: ["g7"] });
  await white.ok("resign", { game });
}

async function play(server, ana, ben) {
  const table = await seat(ana, ben, {
    opening: "swap2",
    clock: { initial_s: 600, increment_s: 0 },
  });
  const { game } = table;
  await table.play("h8 i9 j7", ana);
  await ben.ok("choose", { game, choice: "white" });

  for (const type of ["ping", "mute", "unmute", "unwatch"]) await ana.ok(type, { game });
  await ana.ok("watch", { game, since: (await table.state()).seq });
  await ben.ok("chat", { game, text: "Good luck!" });
  await ana.next("chat");
  await ana.ok("get_chat", { game });
  await ana.next("chat_log");
  await ana.ok("attend", { game, present: true });
  for (const type of ["offer", "withdraw"]) await ana.ok(type, { game, what: "draw" });

  await ben.ok("resign", { game });
  await ben.rest.get(`/games/${game}/record`);
  await ben.ok("offer", { game, what: "rematch" });
  const rematch = await ana.ok("accept", { game, what: "rematch" });

  ben.drop();
  await sleep((await ana.next("presence", { online: false })).claim_in_ms + 100);
  await ana.ok("claim", { game: rematch.game });
  await submit(ana.rest, await winOver(server, "easy"));
}

async function read(rest) {
  const routes = [
    "/healthz",
    "/readyz",
    "/metrics",
    "/openapi.json",
    "/asyncapi.json",
    "/lobby",
    "/leaderboard",
    "/players?online=true",
    "/players/ana",
    "/players/ana/games",
    "/players/ana/ratings",
    "/players/ana/versus/ben",
    "/explorer?rule=freestyle&moves=h8",
    "/explorer/games?moves=h8",
  ];
  for (const route of routes) await rest.get(route);
}

async function moderate(server, { rest }) {
  const cy = await server.account("cy", { protocol: 2 });
  const { id } = await submit(cy.rest, await winOver(server, "easy", { seed: 2 }));
  const player = "/admin/players/cy";

  for (const route of ["/admin/players", player, `${player}/results`]) await rest.get(route);
  await rest.post(`/admin/results/${id}/void`);
  for (const deed of ["void-points", "mute"]) await rest.post(`${player}/${deed}`);

  const { notice } = await cy.next("notice");
  await cy.rest.get("/me/notices");
  await cy.rest.delete(`/me/notices/${notice.id}`);

  await rest.post(`${player}/ban`, { reason: "Insults." });
  for (const deed of ["mute", "ban"]) await rest.delete(`${player}/${deed}`);
  await rest.put(`${player}/role`, { role: "teacher" });
  await rest.put(`${player}/name`, { name: "cyrus" });
  await rest.delete("/admin/players/cyrus");

  await rest.put("/admin/reserved-names/cy");
  await rest.get("/admin/reserved-names");
  await rest.delete("/admin/reserved-names/cy");
}

async function report({ rest }, ana) {
  const { games } = await ana.rest.get("/me/games");
  for (const { game } of games)
    await ana.rest.post("/reports", { name: "ben", game, text: "Rude." });

  const { reports } = await rest.get("/admin/reports");
  await rest.put(`/admin/reports/${reports[0].id}`, { status: "closed", note: "Warned." });
  for (const route of ["reports?status=closed", "overview", "earners"])
    await rest.get(`/admin/${route}`);
  await rest.post("/admin/players/ben/undo-ratings");
}

async function runServer({ rest }) {
  await rest.put("/admin/settings", { name: "Kelab Gomoku" });
  const { code } = await rest.post("/admin/invites", { uses: 2 });
  for (const route of ["settings", "invites", "log"]) await rest.get(`/admin/${route}`);
  await rest.delete(`/admin/invites/${code}`);
  await rest.request("POST", "/admin/backup", { password: PASSWORD });
}

async function getBackIn(server, host) {
  const { rest } = await server.register("dara");
  const { codes } = await rest.post("/me/recovery-codes", { password: PASSWORD });
  await rest.get("/me/recovery-codes");
  await server.rest().post("/recoveries", { name: "dara", code: codes[0], password: PASSWORD });

  await host.rest.post("/admin/players/dara/password");
  const { secret } = await host.rest.post("/admin/players/dara/reset-link");
  await server.rest().post("/password-resets/check", { secret });
  await server.rest().post("/password-resets", { secret, password: PASSWORD });
}

async function runClubs(server, host) {
  const { rest } = host;
  const other = await withRole(server, "cikgu", "teacher");

  const club = `/clubs/${(await rest.post("/clubs", { name: "Club" })).id}`;
  await other.rest.post("/clubs/join", await rest.post(`${club}/code`));
  await rest.put(club, { name: "Kelab" });
  await rest.post(`${club}/handover`, { name: other.name });
  await rest.post(`/admin${club}/handover`, { name: host.name });
  await rest.delete(`${club}/members/${other.name}`);
  await rest.delete(`/admin${club}`);

  const { id, path, pupils } = await makeClass(host, "Ali\nAbu");
  const [ali, abu] = pupils.map(({ name }) => `${path}/pupils/${name}`);
  await rest.put(`${path}/owners/${other.name}`);
  for (const part of ["", "/members", "/leaderboard", "/games", "/progress", "/progress.csv"]) {
    await rest.get(path + part);
  }
  for (const route of ["/clubs", "/admin/clubs"]) await rest.get(route);
  await rest.post(`${path}/passwords`, {});
  const { cards } = await rest.post(`${path}/cards`, {});
  await server.rest().post("/sessions/card", { secret: cards[0].secret });

  await rest.put(ali, { real_name: "Ali bin Abu" });
  await rest.post(`${ali}/move`, { to: id });
  await rest.delete(`${ali}/card`);
  for (const part of ["reset-link", "release"]) await rest.post(`${ali}/${part}`);
  await rest.delete(abu);
  await rest.delete(path);
}

async function runTournaments(server, ana) {
  const { rest } = ana;
  await rest.delete((await Tournament.gather(server, ana, 0)).path);
  const { id: tournament, path, players } = await Tournament.gather(server, ana, 3);
  const [name] = players.keys();

  await ana.ok("watch_tournament", { tournament });
  await ana.next("tournament_changed");
  await ana.ok("unwatch_tournament", { tournament });

  await rest.put(path, { name: "Jumaat" });
  await rest.put(`${path}/players/${name}`, { bye: true });
  await rest.post(`${path}/start`);
  await rest.get(`${path}/games`);
  await rest.put(`${path}/rounds/1/boards/1`, { result: "draw" });
  await rest.delete(`${path}/players/${name}`);
  await rest.post(`${path}/end`);
  for (const part of ["", "/standings", "/rounds/1", "/log", "/export"])
    await rest.get(path + part);
  await rest.get("/tournaments");
}

async function study(server) {
  const teacher = await withRole(server, "sensei", "teacher");
  const { rest } = teacher;
  const { path } = await keep(teacher, { visibility: "link" });
  await rest.put(path, { version: 1, upload: await upload(teacher, "a", "(;GM[4];B[hh])") });
  for (const route of ["/studies", path, `${path}/sgf`]) await rest.get(route);
  await rest.delete(path);

  const list = `${(await makeClass(teacher)).path}/exercises`;
  const exercise = `${list}/${(await rest.post(list, OPEN_FOUR)).id}`;
  await rest.post(`${exercise}/attempts`, { moves: ["k8"] });
  for (const route of [list, `${exercise}/results`]) await rest.get(route);
  await rest.delete(exercise);
}

async function manageAccount(server, ana) {
  const { rest } = ana;
  const { id } = await rest.post("/me/tokens", { label: "script" });
  await rest.put("/me/blocks/ben");
  await rest.post("/me/progress", { entries: ["a lesson"] });
  for (const route of ["/me/progress", "/me/seeks", "/me/games"]) await rest.get(route);
  for (const route of ["/me", "/me/tokens", "/me/blocks", "/me/export"]) await rest.get(route);
  await rest.delete("/me/blocks/ben");
  await rest.delete(`/me/tokens/${id}`);
  await rest.post("/me/bot");

  const { token } = await rest.post("/sessions", { name: "ana", password: PASSWORD });
  await server.rest(token).delete("/sessions/current");
  await rest.put("/me/password", { current_password: PASSWORD, password: "an open four" });
  await rest.delete("/me", { password: "an open four" });
  await ana.next("logged_out");
}

test("everything that is described is exercised", async (t) => {
  const server = await startServer(t, { "claim-wait-s": 1, "first-move-wait-s": 600 });
  const [ana, ben] = [await server.account("ana"), await server.account("ben")];

  await findGames(ana, ben);
  await play(server, ana, ben);
  await openAsInRenju(server);
  await read(server.rest());

  const host = await firstHost(server);
  await moderate(server, host);
  await report(host, ana);
  await runServer(host);
  await getBackIn(server, host);
  await runClubs(server, host);
  await runTournaments(server, ana);
  await study(server);
  await manageAccount(server, ana);

  // Only SQLite is backed up by the server.
  const impossible = server.nodes.length > 1 ? ["POST /admin/backup"] : [];
  assert.deepEqual(unexercised(), impossible);
});
