// Fills a database with finished, unfinished and waiting things, kills its server, and notes what
// the release answers when it opens that database again.
import assert from "node:assert/strict";

import { submit, verdictOn, winHosted, winOver } from "../../end-to-end/support/computer.js";
import { eventually } from "../../end-to-end/support/patience.js";
import { PASSWORD } from "../../end-to-end/support/server.js";
import { BLACK_WINS, seat } from "../../end-to-end/support/table.js";

const ACCOUNTS = ["ana", "ben", "cleo", "dan", "eva", "fay"];
const LONG_CLOCK = { initial_s: 10_800, increment_s: 5 };

async function resigned(winner, loser, terms) {
  const table = await seat(winner, loser, terms);
  await table.play("h8 i9");
  await loser.ok("resign", { game: table.game });
  return table.game;
}

/** Swap2 by its longest way, with a takeback, a declined draw, an agreed one and a rematch. */
async function drawnSwap2(opener, other) {
  const table = await seat(opener, other, { rule: "standard", opening: "swap2", rated: true });
  const { game } = table;
  const offer = async (what, from, to, answer) => {
    await from.ok("offer", { game, what });
    return to.ok(answer, { game, what });
  };

  await table.play("h8 i9 j10", opener);
  await other.ok("choose", { game, choice: "place_two" });
  await table.play("a1 b3", other);
  await opener.ok("choose", { game, choice: "white" });
  [table.black, table.white] = [other, opener];

  await table.play("c5 d7");
  await offer("takeback", other, opener, "accept");
  await offer("draw", opener, other, "decline");
  await table.play("e9");
  await offer("draw", other, opener, "accept");

  const rematch = await offer("rematch", opener, other, "accept");
  await opener.ok("abort", { game: rematch.game });
  return { drawnSwap2: game, aborted: rematch.game };
}

async function finishGames(server, { ana, ben, dan, guest }) {
  const timeout = await seat(ben, ana, { clock: { initial_s: 15, increment_s: 0 } });
  await timeout.play("h8 i9");

  const five = await seat(ana, ben, { rated: true, clock: LONG_CLOCK });
  await five.play(BLACK_WINS);
  const passes = await seat(ben, ana, { rule: "renju", rated: true });
  await passes.play("h8 i9 j10 pass pass");

  const leaver = await server.account("gus");
  const abandoned = await seat(ana, leaver);
  await abandoned.play("h8 i9");
  await leaver.close();
  const claim = async () => (await ana.send("claim", { game: abandoned.game })).type === "ok";
  await eventually("the claim", claim);
  await leaver.rest.delete("/me", { password: PASSWORD });

  const declined = await ben.ok("challenge", { name: "ana" });
  await ana.ok("decline", { game: declined.game, what: "challenge" });

  const games = {
    five: five.game,
    passes: passes.game,
    abandonedByDeleted: abandoned.game,
    declinedChallenge: declined.game,
    ...(await drawnSwap2(ana, ben)),
    wonByGuest: await resigned(guest, ben),
    wonByBanned: await resigned(dan, ben, { rated: true }),
    hostedWin: (await winHosted(ana, "easy")).game,
    timeout: timeout.game,
  };
  await timeout.ended();
  return games;
}

async function getOnRatingBoard({ eva, fay }) {
  const isListed = async () => (await eva.rest.get("/leaderboard?board=rating")).entries.length > 1;
  while (!(await isListed())) {
    await (await seat(eva, fay, { rated: true })).play(BLACK_WINS);
    await (await seat(fay, eva, { rated: true })).play(BLACK_WINS);
  }
}

/** Results of every status but `pending`, and one of them to send again. */
async function earnPoints(server, { ana, ben, dan, guest, robo }) {
  const easy = (seed, variant) => winOver(server, "easy", { seed, variant });
  const paidWin = await easy(1);

  const results = {
    accepted: await submit(ana.rest, paidWin),
    normal: await submit(ben.rest, await winOver(server, "normal", { color: "white" })),
    duplicate: await submit(ben.rest, paidWin),
    mismatch: await submit(ben.rest, { ...paidWin, seed: 9, moves: BLACK_WINS.split(" ") }),
    voided: await submit(ana.rest, await easy(2)),
    ofBanned: await submit(dan.rest, await easy(3)),
    ofGuest: await submit(guest.rest, await easy(4)),
    ofBot: await submit(robo.rest, await easy(5)),
  };
  await server.admin("void", results.voided.id);

  const ids = Object.entries(results).map(([name, { id }]) => [name, id]);
  return { paidWin, results: Object.fromEntries(ids) };
}

async function manageAccounts(server, { ana }) {
  const personal = await ana.rest.post("/me/tokens", { label: "Papan skor 五目" });
  const revoked = await ana.rest.post("/me/tokens", { label: "lost" });
  await ana.rest.delete(`/me/tokens/${revoked.id}`);
  await ana.rest.put("/me/blocks/fay");

  await server.admin("ban", "dan", "--reason", "rude");
  await server.admin("rename", "eva", "eve");
  await server.admin("chat", "off");
  await server.admin("registration", "invite");
  const [invite] = (await server.admin("invite")).split("\n");

  return { invite, personalToken: personal.token, revokedToken: revoked.token };
}

async function leaveUnfinished({ ana, ben, guest }) {
  const running = await seat(ana, ben, { rated: true, clock: LONG_CLOCK });
  await running.play("d8 d9 e8 e9 f8 f9 g8 g9");

  const drawOffered = await seat(guest, ben);
  await drawOffered.play("h8 i9 j10");
  await guest.ok("offer", { game: drawOffered.game, what: "draw" });

  const renju = await seat(ana, ben, { rule: "renju" });
  await renju.play("f8 a1 g8 a3 h6 a5 h7 a7");
  await ben.ok("offer", { game: renju.game, what: "takeback" });

  const swap2 = await seat(ana, ben, { opening: "swap2", clock: LONG_CLOCK });
  await swap2.play("h8 i9 j10", ana);

  const hosted = await ana.ok("create", { computer: "easy", color: "white" });
  await ana.next("moved", { game: hosted.game });

  const invitation = await ana.ok("create", { color: "black", key: "invitation" });
  const challenge = await ana.ok("challenge", { name: "ben", color: "white", rated: true });

  // The offer of a rematch lasts two minutes, and only while this is its maker's latest game.
  const rematchOffered = await resigned(ana, ben);
  await ana.ok("offer", { game: rematchOffered, what: "rematch" });
  await ben.ok("seek", { rule: "renju", rated: true });

  return {
    running: running.game,
    drawOffered: drawOffered.game,
    takebackOffered: renju.game,
    swap2: swap2.game,
    hosted: hosted.game,
    invitation: invitation.game,
    challenge: challenge.game,
    rematchOffered,
  };
}

/** Kills the server while it replays the first of two wins, and returns their ids. */
async function crashWithPendingWins(server, { cleo }, wins) {
  const ids = [];
  for (const win of wins) ids.push((await cleo.rest.post("/results", win)).id);
  await server.kill();
  return ids;
}

function questionsAbout({ games, results, pending, names }) {
  const periods = ["all", "month", "week"];
  const open = [
    ...Object.values(games).map((game) => `/games/${game}`),
    ...[...Object.values(results), ...pending].map((id) => `/results/${id}`),
    ...[...names, "gus", "eva"].map((name) => `/players/${name}`),
    ...periods.map((period) => `/leaderboard?period=${period}`),
    "/leaderboard?board=rating",
    "/players/ben/games",
    "/lobby",
  ];

  return [
    ...open.map((route) => ({ route })),
    ...["ana", "cleo"].map((as) => ({ as, route: "/me/export" })),
    ...["ana", "dan", "guest", "personal", "revoked"].map((as) => ({ as, route: "/me" })),
  ];
}

async function noteAnswers(t, release, backend, facts) {
  const database = await backend.restore(release, backend.name);
  const server = await backend.start(t, { database });
  for (const id of facts.pending) await verdictOn(server.rest(), id);

  const answers = [];
  for (const { as, route } of questionsAbout(facts)) {
    const { status, body } = await server.rest(facts.tokens[as]).request("GET", route);
    answers.push({ as, route, status, body });
  }
  release.writeRecords(`${backend.name}/answers.jsonl`, answers);
  release.write(`${backend.name}/admin-log.txt`, `${await server.admin("log")}\n`);
}

/** `backend` is `sqlite` or `postgresql`. */
export async function pinDatabase(t, release, backend) {
  const server = await backend.start(t, { database: await backend.create(), "claim-wait-s": 1 });
  const pendingWins = [await winOver(server, "expert"), await winOver(server, "easy", { seed: 6 })];

  const logins = {
    guest: await server.guest(),
    robo: await server.register("robo", { bot: true }),
  };
  for (const name of ACCOUNTS) logins[name] = await server.account(name);

  const finished = await finishGames(server, logins);
  await getOnRatingBoard(logins);
  const { paidWin, results } = await earnPoints(server, logins);
  const { invite, personalToken, revokedToken } = await manageAccounts(server, logins);

  // A clean stop empties SQLite's log, so that the fixture's holds only what follows.
  await server.restart();
  for (const name of ["ana", "ben", "guest"])
    logins[name] = await server.player(logins[name].token);
  const unfinished = await leaveUnfinished(logins);
  const pending = await crashWithPendingWins(server, logins, pendingWins);

  backend.save(server.database, release, backend.name);
  assert.match(await server.admin("results", "cleo"), /pending/, "the kill came too late");

  const tokens = Object.entries(logins).map(([name, { token }]) => [name, token]);
  const facts = {
    pinnedAt: new Date(),
    names: ["ana", "ben", "cleo", "dan", "eve", "fay", "robo"],
    tokens: { ...Object.fromEntries(tokens), personal: personalToken, revoked: revokedToken },
    invite,
    games: { ...finished, ...unfinished },
    results,
    pending,
    wins: [paidWin, ...pendingWins].map((win) => ({ ...win, moves: win.moves.join(" ") })),
  };
  release.writeJson(`${backend.name}/facts.json`, facts);
  await noteAnswers(t, release, backend, facts);
}
