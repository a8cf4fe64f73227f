// Online play in line mode, against the real server.
import assert from "node:assert/strict";
import test from "node:test";

import { eventually, sleep } from "../end-to-end/support/patience.js";
import { PASSWORD, startServer } from "../end-to-end/support/server.js";
import { seatGuests } from "../end-to-end/support/table.js";
import { Device } from "./support/device.js";

/** The games must not be aborted because the machine is slow. */
const PATIENT = { "first-move-wait-s": 600 };

/** The client invites, and a guest's bare socket joins. */
async function invite(
  t,
  server,
  { device = new Device(server), color = "black", options = "" } = {},
) {
  const client = device.start(t, `online create --color ${color} ${options}`);
  const [, game] = await client.sees(/\/game\/([\w-]+)/);
  const rival = await server.guest();

  await rival.ok("join", { game });
  await client.sees(/You are playing/);
  return { client, rival, game, device };
}

async function exchange({ client, rival, game }, ply, mine, theirs) {
  client.type(mine);
  await rival.next("moved", { ply, at: mine });
  await rival.ok("move", { game, ply: ply + 1, at: theirs });
  await client.sees(new RegExp(`plays ${theirs}[^]*Your move`));
}

test("two scripts are paired and play a rated game to its end", async (t) => {
  const server = await startServer(t, PATIENT);
  const [ana, ben] = [new Device(server), new Device(server)];
  await ana.register("ana");
  await ben.register("ben");

  // The last line of each makes its client stay for the result.
  const five = (column) => [1, 2, 3, 4, 5, 6].map((row) => column + row);
  const command = "online seek --rated --clock 30+5 --rule standard";
  const printed = await Promise.all([ana.ok(command, five("a")), ben.ok(command, five("o"))]);

  assert.deepEqual(printed.map((text) => /You (win|lose)/.exec(text)[1]).sort(), ["lose", "win"]);
  assert.match(printed[0], /\[Black 30:00, White 30:00\]/);
  assert.match(await ana.ok("profile"), /Standard rating: \d+\?, games: 1, provisional/);
  assert.match(await ana.ok("games"), /ben +Standard, 30\+5 +(won|lost) \(/);
});

test("a script loses no move when its pipe is closed after the client has read it", async (t) => {
  const server = await startServer(t, PATIENT);
  const seeker = new Device(server).start(t, "online seek");
  await seeker.sees(/Looking for an opponent/);
  const { client, rival, game } = await invite(t, server, { color: "white" });

  for (const script of [seeker, client]) script.type("i9", "resign");
  // Long enough for a client to read the lines, and well short of the second that it allows.
  await sleep(100);
  for (const script of [seeker, client]) script.closeInput();

  await rival.ok("move", { game, ply: 0, at: "h8" });
  await client.sees(/plays i9[^]*You lose/);

  const other = new Device(server).ok("online seek", ["a1", "a2"]);
  await seeker.sees(/plays i9/);
  await seeker.ends();
  await other;
});

test("a program that seeks is told of an early move, and leaves with its input", async (t) => {
  const seeker = new Device(await startServer(t)).start(t, "online seek");
  await seeker.sees(/Looking for an opponent/);

  seeker.type("h8");
  await seeker.sees(/still waiting for an opponent/);
  seeker.closeInput();
  await seeker.ends();
});

test("a script that begins with quit does not wait for an opponent", async (t) => {
  const device = new Device(await startServer(t));

  await device.ok("online seek", ["quit"]);

  assert.deepEqual((await device.json("online lobby --json")).seeks, []);
});

test("a seeker hears of a game that began and ended while it was held up", async (t) => {
  const server = await startServer(t, PATIENT);
  const seeker = new Device(server).start(t, "online seek");
  await seeker.sees(/Looking for an opponent/);
  const [{ seek }] = (await new Device(server).json("online lobby --json")).seeks;
  const rival = await server.guest();

  seeker.signal("SIGSTOP");
  const { game } = await rival.ok("accept_seek", { seek });
  await rival.ok("abort", { game });
  seeker.signal("SIGCONT");

  await seeker.sees(/aborted/);
});

test("takeback, draw, chat, mute and rematch", async (t) => {
  const table = await invite(t, await startServer(t, PATIENT));
  const { client, rival, game } = table;
  await exchange(table, 0, "h8", "i9");
  await exchange(table, 2, "h9", "i10");

  client.type("takeback");
  await client.sees(/asks for a takeback/);
  await rival.ok("accept", { game, what: "takeback" });
  await client.sees(/taken back/);
  await exchange(table, 2, "g7", "j10");

  client.type("say Good luck");
  await rival.next("chat", { text: "Good luck" });
  await rival.ok("chat", { game, text: "you too" });
  await client.sees(/> you too/);
  client.type("mute");
  await client.sees(/muted/);
  await rival.ok("chat", { game, text: "unheard" });

  await rival.ok("offer", { game, what: "draw" });
  await client.sees(/offers a draw/);
  client.type("accept", "rematch");
  await client.sees(/Draw: both players agreed[^]*offers a rematch/);
  assert.doesNotMatch(client.output, /unheard/);

  const next = await rival.ok("accept", { game, what: "rematch" });
  await client.sees(/Waiting for .* \(Black\)/);
  client.type("h8", "abort");
  await client.sees(/not your turn/);
  await rival.next("ended", { game: next.game, reason: "aborted" });
});

test("an offer is announced once, and so is what became of it", async (t) => {
  const table = await invite(t, await startServer(t, PATIENT));
  const { client, rival, game } = table;
  await exchange(table, 0, "h8", "i9");

  client.type("withdraw", "draw", "h9");
  await client.sees(/no offer to withdraw[^]*offers a draw[^]*plays h9/);
  await rival.ok("decline", { game, what: "draw" });
  await client.sees(/The offer was declined/);
  assert.equal(client.output.match(/offers a draw/g).length, 1);

  client.type("draw");
  await client.sees(/again after the next move/);
  client.type("takeback");
  await client.sees(/asks for a takeback/);
  client.type("withdraw");
  await client.sees(/withdrew the offer/);
});

test("chat is shown once through a lost connection, and again on returning", async (t) => {
  const server = await startServer(t, PATIENT);
  const relay = await server.relay();
  const { client, rival, game, device } = await invite(t, server, {
    device: new Device({ url: `http://${relay.address}` }),
  });
  await rival.ok("chat", { game, text: "before" });
  await client.sees(/> before/);

  relay.silence();
  await rival.ok("chat", { game, text: "meanwhile" });
  client.type("say unheard");
  relay.cut();
  await client.sees(/> meanwhile[^]*> unheard/);
  assert.equal(client.output.match(/> before/g).length, 1);

  await client.kill();
  await device.start(t, "online resume").sees(/> before[^]*> meanwhile[^]*> unheard/);
});

test("whoever joins by link is told that the game waits for its maker", async (t) => {
  const server = await startServer(t, PATIENT);
  const maker = await server.account("ben");
  const { game } = await maker.ok("create", { color: "black" });
  maker.drop();

  const client = new Device(server).start(t, ["online", "join", "--", game]);
  await eventually("the notice", () => {
    client.type("board");
    return /waits for ben to come back/.test(client.output);
  });
});

test("a seeker and a challenger hear of a game that began in another window", async (t) => {
  const server = await startServer(t, PATIENT);
  const device = new Device(server);
  await device.register("ana");
  await server.register("ben");
  const seeker = device.start(t, "online seek --clock 5+3");
  const challenger = device.start(t, "online challenge ben --clock 5+3");
  await Promise.all([seeker.sees(/Looking for an opponent/), challenger.sees(/Waiting for ben/)]);

  const { game } = await invite(t, server, { device, options: "--clock 30+5" });

  await seeker.sees(/your seek has ended/);
  await challenger.sees(new RegExp(`Another game of yours has begun.*${game}\\nA challenge with`));
});

test("Swap2 hands the opener the other colour", async (t) => {
  const { client, rival, game } = await invite(t, await startServer(t, PATIENT), {
    options: "--opening swap2",
  });

  client.type("h8", "i9", "j8");
  await rival.next("moved", { at: "j8" });
  await rival.ok("choose", { game, choice: "black" });
  await client.sees(/takes Black[^]*Your move \(White\)/);

  client.type("g7", "resign");
  await rival.next("ended", { winner: "black", reason: "resign" });
});

test("a move is played once, whether it or its answer was lost", async (t) => {
  const server = await startServer(t, PATIENT);
  const relay = await server.relay();
  const table = await invite(t, server, { device: new Device({ url: `http://${relay.address}` }) });
  const { client, rival, game } = table;

  relay.loseAnswers();
  client.type("h8");
  await rival.next("moved", { at: "h8" });
  await rival.ok("move", { game, ply: 1, at: "i9" });
  relay.cut();
  await client.sees(/Reconnecting[^]*plays i9[^]*Your move/);

  relay.silence();
  client.type("h9");
  await client.sees(/Reconnecting/);
  relay.cut();
  await rival.next("moved", { at: "h9" });

  assert.deepEqual((await rival.rest.get(`/games/${game}`)).moves, ["h8", "i9", "h9"]);
  assert.equal(client.output.match(/plays h8/g).length, 1);
});

test("a game survives the death of the server, and of the client", async (t) => {
  const server = await startServer(t, PATIENT);
  const table = await invite(t, server);
  const { client, game, device } = table;
  await exchange(table, 0, "h8", "i9");

  await server.kill();
  await client.sees(/Reconnecting/);
  client.type("h9");
  await server.start({ samePort: true });
  await client.sees(/plays h9/);
  await client.kill();

  // The guest registers, and keeps the game.
  await device.register("ana");
  assert.match(await device.ok("online resume"), /Black \(X\): ana[^]*Moves: h8 i9 h9/);
  assert.equal((await device.json("games --json")).games[0].game, game);
});

test("a guest who registers in another window plays on, and can block", async (t) => {
  const server = await startServer(t, PATIENT);
  const relay = await server.relay();
  const table = await invite(t, server, { device: new Device({ url: `http://${relay.address}` }) });
  const { client, rival, device } = table;
  await exchange(table, 0, "h8", "i9");

  await device.register("ana");
  await client.sees(/Black \(X\): ana/);
  relay.cut();
  await client.sees(/Reconnecting[^]*Your move/);
  await exchange(table, 2, "h9", "i10");

  await rival.rest.post("/accounts", { name: "ben", password: PASSWORD });
  await client.sees(/White \(O\): ben/);
  client.type("block");
  await client.sees(/ben is blocked/);
});

test("a renamed player keeps their seat, and is told when their login ends in the game", async (t) => {
  const server = await startServer(t, PATIENT);
  const [device, other] = [new Device(server), new Device(server)];
  await device.register("ana");
  await other.logIn("ana");
  const table = await invite(t, server, { device });

  await server.admin("rename", "ana", "maria");
  await table.client.sees(/Black \(X\): maria/);
  await exchange(table, 0, "h8", "i9");

  await other.ok("account password --password-stdin", [PASSWORD, PASSWORD]);
  const [, command] = await table.client.sees(/its clock go on.*sebaris (online join \S+)\n/);
  await table.client.ends(1);
  await device.logIn("maria");
  assert.match(await device.ok(command), /Your move/);
});

test("an opponent who has left is shown, and the game can be claimed", async (t) => {
  const table = await invite(t, await startServer(t, { ...PATIENT, "claim-wait-s": 1 }));
  await exchange(table, 0, "h8", "i9");

  table.rival.drop();
  await table.client.sees(/is away[^]*may claim the win in/);
  await eventually("the claim", () => {
    table.client.type("claim");
    return /You win!.*the opponent left/.test(table.client.output);
  });
});

test("a challenge is declined, accepted in the lobby, and then blocked", async (t) => {
  const server = await startServer(t, PATIENT);
  const [ana, ben] = [new Device(server), new Device(server)];
  await ana.register("ana");
  await ben.register("ben");
  const lobby = ben.start(t, "online");

  const first = ana.start(t, "online challenge ben");
  lobby.type((await lobby.sees(/(\d+)\. Decline ana/))[1]);
  await first.sees(/aborted/);

  const second = ana.start(t, "online challenge ben --color white --clock 3+2");
  lobby.type((await lobby.sees(/(\d+)\. Accept ana: Freestyle, 3\+2, casual, you play Black/))[1]);
  await second.sees(/You are playing/);
  await lobby.sees(/Your move/);
  lobby.type("h8", "block");
  await second.sees(/ben plays h8/);
  await lobby.sees(/ana is blocked/);

  await ana.fails(1, /blocked/, "online challenge ben");
});

test("a seek outlasts a lost connection, and can be accepted by its id", async (t) => {
  const server = await startServer(t, PATIENT);
  const seeker = new Device(server).start(t, "online seek --rule renju");
  await seeker.sees(/Looking for an opponent/);
  await server.restart({ samePort: true });
  await seeker.sees(/Looking for an opponent/);

  const device = new Device(server);
  const { seek } = await eventually(
    "the seek",
    async () => (await device.json("online lobby --json")).seeks[0],
  );
  await device.ok(["online", "accept", "--", seek]);
  await seeker.sees(/You are playing/);
});

test("a spectator follows a link to the end of its game, and cannot take a seat", async (t) => {
  const server = await startServer(t, PATIENT);
  const table = await seatGuests(server);
  const link = `${server.url}/game/${table.game}`;
  const spectator = new Device().start(t, ["watch", link]);
  await spectator.sees(/Watching/);

  await new Device().fails(1, /game is full/, ["online", "join", link]);
  await new Device(server).fails(1, /no such game/, "watch nothing");

  await table.play("h8 i9");
  await table.black.ok("resign", { game: table.game });
  await spectator.sees(/plays i9[^]*White wins: the opponent resigned/);
  await spectator.ends();
});

test("an online game has no hints, and is reviewed only once it has ended", async (t) => {
  const table = await invite(t, await startServer(t, PATIENT));
  await exchange(table, 0, "h8", "i9");

  table.client.type("hint", "review");
  await table.client.sees(/"hint" does not apply now[^]*"review" does not apply now/);
  table.client.type("resign");
  await table.client.sees(/You lose/);
  table.client.type("review");
  await table.client.sees(/Who stood better/);
});

test("one's own rated game gets no review or hint elsewhere until it has ended", async (t) => {
  const server = await startServer(t, PATIENT);
  const [ana, ben] = [new Device(server), new Device(server)];
  await ana.register("ana");
  await ben.register("ben");

  const black = ana.start(t, "online create --rated --color black --clock 30+5");
  const [, game] = await black.sees(/\/game\/([\w-]+)/);
  const white = ben.start(t, ["online", "join", "--", game]);
  await white.sees(/You are playing/);
  await black.sees(/Your move/);
  black.type("h8");
  await white.sees(/plays h8/);
  white.type("i9");
  await black.sees(/plays i9/);

  await ana.fails(1, new RegExp(`unfinished online game.*${game}`), "review h8i9");
  await ben.fails(0, /unfinished online game/, "play --two-players", ["h8", "i9", "hint"]);
  await ana.fails(1, /unfinished online game/, "review h8g7");
  assert.match(await ana.ok("review h8g8"), /Who stood better/);

  black.type("resign");
  await white.sees(/You win/);
  assert.match(await ana.ok("review h8i9"), /Who stood better/);

  await server.kill();
  assert.match(await ana.ok("review h8i9"), /Who stood better/);
});

test("a server that never answers does not hold back a hint", async (t) => {
  const server = await startServer(t);
  const device = new Device(server);
  await device.register("ana");

  process.kill(server.pid, "SIGSTOP");
  try {
    const printed = await device.ok("play --two-players", ["h8", "hint", "i9", "hint"]);
    assert.match(printed, /Hint:[^]*Hint:/);
  } finally {
    process.kill(server.pid, "SIGCONT");
  }
});
