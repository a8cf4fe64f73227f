// Joining tournaments, being led to their games, and their standings, against the real server.
import assert from "node:assert/strict";
import test from "node:test";

import { eventually } from "../end-to-end/support/patience.js";
import { startServer } from "../end-to-end/support/server.js";
import { seatGuests } from "../end-to-end/support/table.js";
import { Device } from "./support/device.js";
import { Terminal } from "./support/terminal.js";

const CLOCK = { initial_s: 600, increment_s: 0 };

/** A tournament that ben organises, and a device on which ana is logged in. */
async function organised(t, settings) {
  const server = await startServer(t, { "first-move-wait-s": 600 });
  const ben = await server.account("ben", { protocol: 2 });
  const made = { name: "Piala Jumaat", format: "swiss", rounds: 3, clock: CLOCK, ...settings };
  const { id } = await ben.rest.post("/tournaments", made);
  const ana = new Device(server);
  await ana.register("ana");
  return { server, ben, ana, id, route: `/tournaments/${id}` };
}

test("a player joins by link, plays both games of a double round, and sees why it ended", async (t) => {
  const { server, ben, ana, id, route } = await organised(t, { double: true, round_break_s: 0 });
  assert.match(await ana.ok("tournament list"), new RegExp(`To come\\n +${id} +Piala Jumaat: 0`));

  const client = ana.start(t, `tournament join ${server.url}${route}`);
  await client.sees(/You are in Piala Jumaat[^]*Waiting for the organiser/);
  await ben.rest.post(`${route}/players`, {});
  await client.sees(/2 players/);
  await ben.rest.post(`${route}/start`, {});

  const [, offered] = await client.sees(/Tournament game.*\nCommands: (.*)/);
  assert.doesNotMatch(offered, /abort|takeback|rematch/);
  await client.sees(/Your move.* ana forfeits in/);
  client.type("abort");
  await client.sees(/no aborts, takebacks or rematches/);
  client.type("h8");
  await client.sees(/ana plays h8/);
  const { pairings } = await ben.rest.get(`${route}/rounds/1`);
  await ben.ok("move", { game: pairings[0].game, ply: 1, at: "a1" });
  await ben.ok("resign", { game: pairings[0].game });

  await client.sees(/You win[^]*Tournament game[^]*Waiting for ben/);
  const { game } = (await ben.rest.get(`${route}/rounds/1`)).pairings[1];
  await ben.ok("move", { game, ply: 0, at: "h8" });
  await client.sees(/Your move/);
  client.type("a1", "resign");
  await client.sees(/You lose[^]*1 +ana +1 +2 +1 +1\n[^]*two players would meet again/);
  client.type("back");
  await client.ends();

  assert.match(await ana.ok(`--lang ms tournament standings ${id}`), /Tamat lebih awal[^]*Mata/);
  const { entries, next } = await ana.json(`tournament standings ${id} --limit 1 --json`);
  assert.deepEqual([entries.length, entries[0].score, typeof next], [1, 1, "string"]);
  await ana.fails(1, /tournament is over/, `tournament join ${id}`);
});

test("a guest pauses, plays on and withdraws from the lobby, and refusals name their cause", async (t) => {
  const { server, ben, ana, id, route } = await organised(t);
  const names = Array.from({ length: 11 }, (_, index) => `Murid ${index + 1}`);
  const board = await ben.rest.post("/tournaments", {
    name: "Dewan",
    format: "round_robin",
    real_boards: true,
  });
  await ben.rest.post(`/tournaments/${board.id}/players`, { without_device: names });
  assert.match(await ana.ok(`tournament open ${board.id}`, ["next"]), /Murid 10[^]*Murid 11/);

  const guest = new Device(server);
  const steps = ["Tournaments", "1", id, "Join", "Pause", "Play on", "Withdraw"];
  assert.match(await guest.ok("online", steps), /You are paused[^]*You have withdrawn from Piala/);

  await ana.fails(1, /have not joined/, `tournament withdraw ${id}`);
  await ana.fails(1, /Kejohanan itu tidak wujud/, "--lang ms tournament standings nothing");
  await ana.fails(2, /neither a tournament's id nor its link/, "tournament open a/b");
  await ana.ok(`tournament join ${id}`);
  await ben.rest.delete(`${route}/players/ana`);
  await ben.rest.post(`/tournaments/${board.id}/start`, {});
  await ana.fails(1, /too late to join/, `tournament join ${board.id}`);

  const watcher = ana.start(t, `tournament open ${id}`);
  await watcher.sees(/Piala Jumaat/);
  await ben.rest.delete(route);
  await watcher.sees(/may have been called off/);
  await watcher.ends(1);
});

test("a player is taken to their game from another page, with the bell, and then to the standings", async (t) => {
  const { ben, ana, id, route } = await organised(t, { format: "round_robin", rounds: undefined });
  await ana.ok(`tournament join ${id}`);
  await ben.rest.post(`${route}/players`, {});

  const terminal = new Terminal(t, ana);
  await terminal.shows(/Two players/);
  terminal.type("Help and tips");
  await terminal.shows(/Help and tips[^]*\[back\]/);
  await ben.rest.post(`${route}/start`, {});

  await terminal.shows(/Tournament game[^]*\[resign\]/);
  await eventually(
    "the bell",
    () => terminal.tmux("display", "-p", "#{window_bell_flag}") === "1\n",
  );
  const { pairings } = await ben.rest.get(`${route}/rounds/1`);
  await ben.ok("resign", { game: pairings[0].game });

  await terminal.shows(/Piala Jumaat[^]*Your rank: 1\. Points: 1\.[^]*You win[^]*is over/);
  terminal.press("Escape");
  await terminal.shows(/Help and tips[^]*\[back\]/);
});

test("a game that is watched gives way, and a player who leaves their own is not dragged back", async (t) => {
  const { server, ben, ana, id, route } = await organised(t);
  await ana.ok(`tournament join ${id}`);
  await ben.rest.post(`${route}/players`, {});
  const { game } = await (await server.account("cik")).ok("create", {});
  await (await server.account("dan")).ok("join", { game });

  const spectator = ana.start(t, ["watch", "--", game]);
  await spectator.sees(/Watching/);
  await ben.rest.post(`${route}/start`, {});
  await spectator.sees(/Tournament game/);
  spectator.type("quit");
  await spectator.ends();

  const player = ana.start(t, "");
  await player.sees(/Tournament game/);
  player.type("quit");
  await player.sees(/The game goes on[^]*Two players/);
  player.type("Help and tips");
  await player.sees(/\nHelp and tips\n/);
});

test("a set-up form and a review give way to a game, and one's last game can be reviewed", async (t) => {
  const settings = { format: "round_robin", rounds: undefined, double: true };
  const { ben, ana, id, route } = await organised(t, {
    ...settings,
    rule: "renju",
    opening: "soosyrv8",
  });
  await ana.ok(`tournament join ${id}`);
  await ben.rest.post(`${route}/players`, {});

  const client = ana.start(t, "online");
  await client.sees(/Quick pairing/);
  client.type("Quick pairing");
  await client.sees(/Opening: Free/);
  await ben.rest.post(`${route}/start`, {});
  await client.sees(/Tournament game - Renju, Soosyrv-8/);

  const [{ game, first }] = (await ben.rest.get(`${route}/rounds/1`)).pairings;
  for (const [ply, at] of ["h8", "h9", "i9"].entries()) {
    if (first === "ana") client.type(at);
    else await ben.ok("move", { game, ply, at });
    await client.sees(new RegExp(`plays ${at}`));
  }
  client.type("resign");
  await client.sees(/You lose[^]*Review my last game/);
  client.type("review");
  await client.sees(/Review - Opening: Kagetsu \(D4\)/);

  await ben.rest.post(`${route}/start`, {});
  await client.sees(/Tournament game/);
});

test("the review of another game gives way too, as does a game on the device", async (t) => {
  const { server, ben, ana, id, route } = await organised(t);
  await ana.ok(`tournament join ${id}`);
  await ben.rest.post(`${route}/players`, {});
  const { game, black } = await seatGuests(server);
  await black.ok("move", { game, ply: 0, at: "h8" });

  const reviewer = new Terminal(t, ana, `watch -- ${game}`);
  const player = new Terminal(t, ana, "play --two-players");
  await reviewer.shows(/Watching/);
  await black.ok("resign", { game });
  await reviewer.shows(/\[review\]/);
  reviewer.type("review");
  await reviewer.shows(/No turning point/);
  await player.shows(/Black to move/);

  await ben.rest.post(`${route}/start`, {});
  await reviewer.shows(/Tournament game/);
  await player.shows(/Tournament game/);
});
