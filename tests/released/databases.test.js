// A database that a release left at a crash opens whole, and all that waits in it can go on.
import assert from "node:assert/strict";
import { test } from "node:test";

import { verdictOn } from "../end-to-end/support/computer.js";
import { assertIntact, columnsOf } from "../end-to-end/support/database.js";
import { assertBetween, assertFields } from "../end-to-end/support/fields.js";
import { eventually } from "../end-to-end/support/patience.js";
import { PASSWORD } from "../end-to-end/support/server.js";
import { Table } from "../end-to-end/support/table.js";
import { assertKept } from "./support/kept.js";
import { releases } from "./support/releases.js";
import { postgresql, sqlite, turnClockTo } from "./support/stored-server.js";

const YEAR_MS = 365 * 86_400_000;

/** A copy of `body` with the times that are counting down set to zero. */
function withTimeStopped(body) {
  return JSON.parse(JSON.stringify(body), (key, value) => {
    if (key === "abort_in_ms" && value !== null) return 0;
    if (key !== "clocks" || !value?.running) return value;
    return { ...value, [`${value.running}_ms`]: 0, grace_ms: 0 };
  });
}

async function assertAnswersKept(server, { tokens }, answers) {
  for (const { as, route, ...released } of answers) {
    const { status, body } = await server.rest(tokens[as]).request("GET", route);
    const what = `GET ${route} as ${as ?? "anyone"}`;
    const isForPeople = (key) => key === "detail";

    assertKept(withTimeStopped({ status, body }), withTimeStopped(released), what, isForPeople);
  }
}

function logIn(server, name) {
  return server.rest().request("POST", "/sessions", { name, password: PASSWORD });
}

/** Does what a client does after an outage. */
async function comeBack(server, token) {
  const player = await server.player(token);
  for (const game of player.games) await player.ok("watch", { game });
  return player;
}

/** In order: each goes on from where the one before left the server. */
const CHECKS = {
  async "pending wins are paid"({ server, facts }) {
    const verdicts = await Promise.all(facts.pending.map((id) => verdictOn(server.rest(), id)));

    assert.deepEqual(
      verdicts.map(({ status, points }) => `${status} ${points}`),
      ["accepted 100", "accepted 10"],
    );
  },

  async "every answer is as the release gave it"({ server, facts, answers }) {
    await assertAnswersKept(server, facts, answers);
  },

  async "its games can be filtered, and its ratings have a history"({ ana }) {
    const list = async (query) =>
      (await ana.rest.get(`/players/ana/games?limit=100&${query}`)).games;
    const ids = (games) => games.map(({ game }) => game).join();
    const all = await list("");
    const won = all.filter((game) => game[game.result?.winner] === "ana");
    const rated = all.filter((game) => game.rated);
    assert.ok(won.length > 0 && rated.length > 0);

    await eventually(
      "the old games to be read",
      async () => ids(await list("result=win")) === ids(won),
    );
    assert.equal(ids(await list("rated=true")), ids(rated));

    for (const { rule, rating, games } of (await ana.rest.get("/me")).ratings) {
      const { ratings } = await ana.rest.get(`/players/ana/ratings?rule=${rule}`);
      assert.deepEqual([ratings.length, ratings.at(-1).rating], [games, rating]);
    }
  },

  async "its games are found by position"({ ana }) {
    const { games } = await ana.rest.get("/players/ana/games?limit=100");
    const won = games.filter(({ result }) => result?.winner);
    assert.ok(won.length > 0);

    for (const { game, rule, moves } of won) {
      await eventually("the old games to be indexed", async () => {
        const found = await ana.rest.get(`/explorer/games?rule=${rule}&moves=${moves}&limit=100`);
        return found.games.some((each) => each.game === game);
      });
    }
  },

  async "its provisional ratings are on the board that shows them"({ ana }) {
    for (const { rule, rating, provisional } of (await ana.rest.get("/me")).ratings) {
      const route = `/leaderboard?board=rating&rule=${rule}&provisional=true&around=ana`;
      const own = (await ana.rest.get(route)).entries.find(({ name }) => name === "ana");
      assertFields(own, { rating, provisional });

      const { entries } = await ana.rest.get(route.replace("&around=ana", ""));
      for (const entry of entries) {
        assert.equal(entry.rank, 1 + entries.filter((it) => it.rating > entry.rating).length);
      }
    }
  },

  async "an offer of a rematch can be accepted"({ ana, ben, games }) {
    const { game } = await ben.ok("accept", { game: games.rematchOffered, what: "rematch" });

    assertFields(await ana.next("state", { game }), { status: "playing", black: "ben" });
  },

  async "a running clock goes on from where it stood"({ ana, games, answers, startedAt }) {
    const route = `/games/${games.running}`;
    const { black_ms: released } = answers.find((answer) => answer.route === route).body.clocks;
    const { clocks } = await ana.rest.get(route);
    const mostMs = performance.now() - startedAt;

    assert.equal(clocks.running, "black");
    assertBetween(clocks.black_ms, released - mostMs, released, "Black's time");
  },

  async "a rated game can be won, which moves the rating on"({ ana, ben, games }) {
    const ratingOf = async () =>
      (await ana.rest.get("/me")).ratings.find(({ rule }) => rule === "freestyle");
    const before = await ratingOf();

    await ana.ok("move", { game: games.running, ply: 8, at: "h8" });
    const { winner, ratings } = await ben.next("ended", { game: games.running });

    assert.equal(winner, "black");
    assert.ok(ratings.black.change > 0);
    assertFields(await ratingOf(), {
      rating: before.rating + ratings.black.change,
      games: before.games + 1,
    });
  },

  async "offers of a draw and of a takeback can be accepted"({ ana, ben, games }) {
    await ben.ok("accept", { game: games.drawOffered, what: "draw" });
    assertFields(await ben.next("ended", { game: games.drawOffered }), { reason: "agreed" });

    const game = games.takebackOffered;
    await ana.refused("forbidden_point", "move", { game, ply: 8, at: "h8" });
    await ana.ok("accept", { game, what: "takeback" });
    await ben.ok("move", { game, ply: 7, at: "h8" });
  },

  async "the choice that Swap2 waits for can be made"({ ana, ben, games }) {
    await ben.ok("choose", { game: games.swap2, choice: "black" });
    const table = new Table(games.swap2, ben, ana);
    await table.play("a1 b2");

    assertFields(await table.state(), { black: "ben", white: "ana", phase: "play" });
  },

  async "the hosted computer plays on"({ ana, games }) {
    const { moves } = await ana.rest.get(`/games/${games.hosted}`);
    await ana.ok("move", { game: games.hosted, ply: moves.length, at: "a1" });

    await ana.next("moved", { game: games.hosted, ply: moves.length + 1 });
  },

  async "an invitation keeps its key, a block holds, and a friend can join"(context) {
    const { server, facts, ana, ben, games } = context;
    const game = games.invitation;
    const fay = await server.player(facts.tokens.fay);

    assertFields(await ana.ok("create", { color: "black", key: "invitation" }), { game });
    await fay.refused("blocked", "join", { game });
    await ben.ok("join", { game });
    await ana.next("state", { game, status: "playing" });
  },

  async "a challenge is delivered again, and can be accepted"({ ben, games }) {
    const game = games.challenge;
    assertFields(await ben.next("challenge", { game }), { from: "ana", color: "black" });

    await ben.ok("join", { game });
    await ben.next("state", { game, status: "playing", rated: true });
  },

  async "no win is paid a second time"({ server, facts }) {
    const [ana, cleo] = [server.rest(facts.tokens.ana), server.rest(facts.tokens.cleo)];
    const [paid, ...pending] = facts.wins.map((win) => ({ ...win, moves: win.moves.split(" ") }));

    assertFields(await ana.post("/results", paid), { id: facts.results.accepted });
    for (const [index, win] of pending.entries()) {
      assertFields(await cleo.post("/results", win), { id: facts.pending[index] });
    }
    const { id } = await cleo.post("/results", paid);

    assertFields(await verdictOn(cleo, id), { status: "rejected", reason: "duplicate" });
    assertFields(await cleo.get("/me"), { points: 110 });
  },

  async "nor is one that is sent again in another edition"({ facts, ana }) {
    const [paid] = facts.wins;
    const { editions } = await ana.rest.get("/info");

    for (const edition of editions.filter((each) => each !== paid.edition)) {
      const { id } = await ana.rest.post("/results", {
        ...paid,
        edition,
        moves: paid.moves.split(" "),
      });
      assertFields(await verdictOn(ana.rest, id), { status: "rejected", reason: "duplicate" });
    }
  },

  async "passwords, the ban and the host's policy hold"({ server, facts, ana, games }) {
    const hana = { name: "hana", password: PASSWORD };

    assert.equal((await logIn(server, "eve")).status, 201);
    assert.equal((await logIn(server, "dan")).body.code, "banned");
    await ana.refused("chat_off", "chat", { game: games.swap2, text: "hello" });
    await server.rest().refused("403 invite_required", "POST", "/accounts", hana);
    await server.rest().post("/accounts", { ...hana, invite: facts.invite });
  },

  async "the host's log is kept, and a ban can be lifted"({ server, adminLog }) {
    assert.equal(await server.admin("log"), adminLog);

    await server.admin("unban", "dan");
    const { entries } = await server.rest().get("/leaderboard");
    assertFields(
      entries.find(({ name }) => name === "dan"),
      { points: 10 },
    );
  },

  async "it has the columns of a new database"({ t, server, backend }) {
    const fresh = await backend.start(t, { database: await backend.create() });

    assert.deepEqual(columnsOf(server.database), columnsOf(fresh.database));
    assertIntact(server.database);
  },
};

async function open(t, release, backend, laterMs = 0) {
  const facts = release.readJson(`${backend.name}/facts.json`);
  const answers = release.readRecords(`${backend.name}/answers.jsonl`);
  const database = await backend.restore(release, backend.name);

  const startedAt = performance.now();
  const env = turnClockTo(Date.parse(facts.pinnedAt) + laterMs);
  return { facts, answers, startedAt, server: await backend.start(t, { database }, env) };
}

for (const release of releases) {
  for (const backend of [sqlite, postgresql]) {
    test(`${backend.name} from ${release.version}`, async (t) => {
      const opened = await open(t, release, backend);
      const { server, facts } = opened;
      const context = {
        ...opened,
        backend,
        games: facts.games,
        adminLog: String(release.read(`${backend.name}/admin-log.txt`)).trim(),
        ana: await comeBack(server, facts.tokens.ana),
        ben: await comeBack(server, facts.tokens.ben),
      };

      for (const [name, check] of Object.entries(CHECKS)) {
        await t.test(name, (subtest) => check({ ...context, t: subtest }));
      }
    });
  }

  test(`five years on, a file from ${release.version} has its accounts and games`, async (t) => {
    const { server, facts, answers } = await open(t, release, sqlite, 5 * YEAR_MS);
    const games = answers.filter(({ route }) => route.startsWith("/games/"));

    await assertAnswersKept(server, facts, games);
    assert.equal((await logIn(server, "ana")).status, 201);
    assertFields(await server.rest(facts.tokens.personal).get("/me"), { name: "ana", points: 20 });
  });
}
