import assert from "node:assert/strict";
import { test } from "node:test";

import { startServer } from "../support/server.js";
import { BLACK_WINS, seatAccounts } from "../support/table.js";

async function start(t, terms) {
  const server = await startServer(t, { "first-move-wait-s": 600 });
  const table = await seatAccounts(server, terms);
  const route = `/games/${table.game}/record`;
  const download = (query = "") => server.rest().request("GET", route + query);
  return { server, table, route, download };
}

test("anyone can download a finished game in each format", async (t) => {
  const { table, download } = await start(t, { rule: "renju" });
  await table.play(BLACK_WINS);
  await table.ended();
  const date = (await table.state()).created_at.slice(0, 10);

  assert.equal(
    (await download()).text,
    `(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Renju]PB[ana]PW[ben]DT[${date}]RE[B+]\n` +
      ";B[dh];W[dg];B[eh];W[eg];B[fh];W[fg];B[gh];W[gg];B[hh])\n",
  );
  assert.equal((await download("?format=moves")).text, `${BLACK_WINS.replaceAll(" ", "")}\n`);
  assert.match(
    (await download("?format=psq")).text,
    /^Piskvorky 15x15, 0:0, 0\n4,8,0\n[^]*,0\n-1\n\n1,Sebaris Renju\nBlack: ana\nWhite: ben\n$/,
  );
  assert.match(
    (await download("?format=rif")).text,
    new RegExp(`bresult="1">\\s*<move>${BLACK_WINS}</move>`),
  );

  for (const [format, ending] of Object.entries({ sgf: "sgf", rif: "rif", moves: "txt" })) {
    const { headers } = await download(`?format=${format}`);
    const name = new RegExp(`^attachment; filename="sebaris-[A-Za-z0-9]+\\.${ending}"$`);
    assert.match(headers["content-disposition"], name);
    assert.match(headers["access-control-expose-headers"], /Content-Disposition/);
  }
});

test("after Swap2 the names stand at the colours that were chosen", async (t) => {
  const { table, download } = await start(t, { opening: "swap2" });
  await table.play("h8 i9 j7", table.black);
  await table.white.ok("choose", { game: table.game, choice: "black" });

  const { text } = await download();
  assert.match(text, /RU\[Freestyle Swap2\]PB\[ben\]PW\[ana\]/);
  assert.doesNotMatch(text, /RE\[/);
});

test("an agreed draw is a result, and an aborted game has none", async (t) => {
  const drawn = await start(t);
  await drawn.table.play("h8 i9");
  await drawn.table.black.ok("offer", { game: drawn.table.game, what: "draw" });
  await drawn.table.white.ok("accept", { game: drawn.table.game, what: "draw" });
  assert.match((await drawn.download()).text, /RE\[0\]/);

  const aborted = await start(t);
  await aborted.table.black.ok("abort", { game: aborted.table.game });
  assert.doesNotMatch((await aborted.download()).text, /RE\[/);
});

test("an unknown format or game is refused", async (t) => {
  const { server, route } = await start(t);

  const { detail } = await server.rest().refused("400 bad_request", "GET", `${route}?format=pdf`);
  assert.match(detail, /moves, sgf, psq, rif/);
  await server.rest().refused("404 no_such_game", "GET", "/games/nothing/record");
});
