// The client in Chinese, whose characters are two columns wide and have no spaces between them.
import assert from "node:assert/strict";
import test from "node:test";

import { Device } from "./support/device.js";
import { Terminal } from "./support/terminal.js";

const CHINA = { LANG: "zh_CN.UTF-8" };

function columnsOf(text) {
  return text.replace(/[\u3000-\u9fff\uff00-\uff60]/g, "..").length;
}

/** The distinct columns at which `pattern` begins in the lines that have it. */
function startsOf(pattern, text) {
  const lines = text.split("\n").filter((line) => pattern.test(line));
  assert.ok(lines.length > 1, text);
  return new Set(lines.map((line) => columnsOf(line.slice(0, line.search(pattern)))));
}

test("a Chinese locale or --lang chooses Chinese", async () => {
  for (const LANG of ["zh_CN.UTF-8", "zh_SG.UTF-8", "zh_MY.UTF-8"]) {
    assert.match(await new Device(null, { LANG }).ok("help tips"), /活三/, LANG);
  }
  for (const tag of ["zh", "zh-CN", "zh-Hans", "zh-SG", "zh-MY"]) {
    await new Device().fails(1, /h8 已有棋子/, `--lang ${tag} judge h8h8`);
  }
});

test("a locale that is not UTF-8 gets Chinese only by asking for it", async (t) => {
  assert.match(await new Device(null, { LANG: "zh_CN.GBK" }).ok("help tips"), /open three/);

  const terminal = new Terminal(t, new Device(null, { LANG: "C" }), "--lang zh");
  await terminal.shows(/人机对弈/);
});

test("help fills its lines, and keeps punctuation with its words", async () => {
  const help = await new Device(null, CHINA).ok("help");
  const lines = help.split("\n").map((line) => line.trimEnd());

  assert.equal(Math.max(...lines.map(columnsOf)), 78);
  assert.doesNotMatch(help, /^ *[，。、；：？）”]|[（“]$/m);

  const isCutShort = (line) => /^ {2}\S/.test(line) && /\p{sc=Han}$/u.test(line);
  const narrowest = Math.min(...lines.filter(isCutShort).map(columnsOf));
  assert.ok(narrowest >= 68, `a line of ${narrowest} columns:\n${help}`);

  assert.match(help, /D4 +花月 +h8h9i9 +I4 +水月/);
});

test("the columns of a table line up in a menu", async (t) => {
  const terminal = new Terminal(t, new Device(null, CHINA), "ladder");
  await terminal.shows(/红毛猩猩/);
  assert.equal(startsOf(/(?<= )第 \d+ 级/, terminal.screen()).size, 1);
});

test("a game is played by typing and clicking Chinese words", async (t) => {
  const terminal = new Terminal(t, new Device(null, CHINA), "play --two-players --rule renju");
  await terminal.shows(/轮到黑棋/);
  for (const point of ["h8", "h9", "i9", "a1"]) terminal.type(point);
  await terminal.shows(/开局：花月（D4）[^]*着法：h8 h9 i9 a1/);

  terminal.type("悔棋");
  await terminal.shows(/轮到白棋/);

  const lines = terminal.screen().split("\n");
  const row = lines.findIndex((line) => line.includes("[认输]"));
  terminal.click(columnsOf(lines[row].split("[认输]")[0] + "[认输"), row);
  await terminal.shows(/认输，本局告负/);
});
