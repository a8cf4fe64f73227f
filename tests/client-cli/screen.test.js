// The full screen, in a real terminal.
import assert from "node:assert/strict";
import test from "node:test";

import { PASSWORD, startServer } from "../end-to-end/support/server.js";
import { Device, winningMoves } from "./support/device.js";
import { Terminal } from "./support/terminal.js";

const ORANGE = /48;5;208m[^ ]*●/;
const GREEN = /48;5;34m[^ ]*●/;

test("stones are placed by arrows, mouse and typing, and the marks are shown", async (t) => {
  const terminal = new Terminal(t, new Device(), "play --two-players");
  await terminal.shows(/Black to move/);

  terminal.press("Left", "Up", "Enter");
  await terminal.shows(/Moves: g9/);
  terminal.click(5, 17);
  await terminal.shows(/Moves: g9 a1/);
  await terminal.shows(ORANGE, "-e");

  "g10 a3 g11 a5 g12 a7 G13".split(" ").forEach((point) => terminal.type(point));
  await terminal.shows(/Black wins: five in a row/);
  await terminal.shows(GREEN, "-e");

  terminal.press("Tab", "Tab", "Enter");
  await terminal.shows(/Black to move/);
  terminal.press("Escape");
  await terminal.isRestoredAfter(0);
});

test("the second half of a double press never lands on another action", async (t) => {
  const terminal = new Terminal(t, new Device());
  await terminal.shows(/Two players/);
  terminal.type("Two players");
  await terminal.shows(/Start/);

  terminal.press("Up");
  terminal.press("-l", "\r\r");
  terminal.type("a1");
  await terminal.shows(/Moves: a1\s/);

  // After "yes", "again" takes its place.
  const rows = terminal.screen().split("\n");
  const row = rows.findIndex((text) => text.includes("[undo]"));
  terminal.type("resign");
  await terminal.shows(/White resigns, and loses/);
  terminal.click(3, row, 2);
  terminal.type("board");
  await terminal.shows(/"board" does not apply[^]*Black wins/);
});

test("it survives a resize, honours NO_COLOR and restores the terminal on Ctrl-C", async (t) => {
  const device = new Device(null, { NO_COLOR: "1" });
  const terminal = new Terminal(t, device, "play --two-players");
  await terminal.shows(/Black to move/);
  terminal.type("h8");
  terminal.press("Up");
  await terminal.shows(/\(X\)/);
  assert.doesNotMatch(terminal.screen("-e"), /[[;][34][0-8][;m]/);

  terminal.tmux("resize-window", "-x", 30, "-y", 8);
  await terminal.shows(/Sebaris needs/);
  terminal.tmux("resize-window", "-x", 120, "-y", 40);
  await terminal.shows(/\(X\)[^]*White to move/);

  terminal.press("C-c");
  await terminal.isRestoredAfter(130);
  assert.match(await device.ok("play"), /Moves: h8/);
});

test("undo against the computer warns first, in Malay too", async (t) => {
  const terminal = new Terminal(t, new Device(null, { LANG: "ms_MY.UTF-8" }));
  await terminal.shows(/Lawan Komputer/);
  terminal.press("Enter", "Down", "Right");
  await terminal.shows(/Biasa \(\+30 mata\)/);
  terminal.press("Up", "Enter");
  terminal.type("h8");
  await terminal.shows(/Langkah: h8 \w+[^]*┼/);

  terminal.type("buat asal");
  await terminal.shows(/tidak memberi mata\. Teruskan\?/);
  terminal.type("tidak");
  await terminal.shows(/Menang memberi 30 mata[^]*Giliran anda/);

  terminal.type("u");
  terminal.type("ya");
  await terminal.shows(/Permainan ini tidak memberi mata[^]*ditarik balik/);
});

test("a guest wins, registers in the menu and finds the points on the board", async (t) => {
  const device = new Device(await startServer(t));
  await device.ok("play --level easy --seed 1", await winningMoves(1));
  const terminal = new Terminal(t, device);
  await terminal.shows(/Guest: 10 points/);

  for (const line of ["Log in or register", "Register", "ana", PASSWORD]) terminal.type(line);
  await terminal.shows(/again:/);
  terminal.press("-l", PASSWORD);
  await terminal.shows(/again: \*{13}\n/);
  terminal.press("Enter");
  await terminal.shows(/Is it yours/);
  terminal.type("yes");
  await terminal.shows(/accepted: \+10 points/);

  terminal.type("back");
  terminal.type("Leaderboard");
  await terminal.shows(/1 +ana +10/);
});

test("the menu asks for an invitation code until it has a good one", async (t) => {
  const server = await startServer(t);
  await server.admin("registration", "invite");
  const [code] = (await server.admin("invite")).split("\n");
  const terminal = new Terminal(t, new Device(server));
  await terminal.shows(/Log in or register/);

  for (const line of ["Log in or register", "Register", "ana", PASSWORD, PASSWORD]) {
    terminal.type(line);
  }
  await terminal.shows(/needs an invitation code[^]*Invitation code:/);
  terminal.type("a guess");
  await terminal.shows(/unknown, used up or expired/);
  terminal.type(code);
  await terminal.shows(/Logged in as ana/);
});

test("a password is not echoed, and Ctrl-C at its prompt restores the terminal", async (t) => {
  const terminal = new Terminal(t, new Device(await startServer(t)), "register ana");
  await terminal.shows(/New password/);
  terminal.type(PASSWORD);
  await terminal.shows(/again/);
  assert.ok(!terminal.screen().includes(PASSWORD));

  terminal.press("C-c");
  await terminal.isRestoredAfter(130);
});

test("a seek appears in the live lobby, and its game has running clocks", async (t) => {
  const server = await startServer(t, { "first-move-wait-s": 600 });
  const terminal = new Terminal(t, new Device(server), "online");
  await terminal.shows(/Nobody is looking/);

  const rival = await server.account("ben");
  await rival.ok("seek", { clock: { initial_s: 1800, increment_s: 0 } });
  terminal.type((await terminal.shows(/(\d+) +ben.*30\+0/))[1]);

  const { game, black } = await rival.next("state", { status: "playing" });
  for (const [ply, at] of ["h8", "i9"].entries()) {
    if ((black === "ben") === (ply === 0)) {
      await rival.ok("move", { game, ply, at });
    } else {
      await terminal.shows(/Your move/);
      terminal.type(at);
    }
    await rival.next("moved", { ply });
  }

  await rival.ok("chat", { game, text: "selamat 五子棋" });
  await terminal.shows(/29:\d\d[^]*<ben> selamat 五子棋/);
});
