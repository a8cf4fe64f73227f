// Clients that hold a connection and do nothing with it. The server's clock is moved on, so that
// these take seconds with the limits as they ship.
import assert from "node:assert/strict";
import { once } from "node:events";
import { describe, test } from "node:test";

import WebSocket from "ws";

import { Machine } from "../support/machine.js";
import { eventually, sleep } from "../support/patience.js";
import { head, RawConnection } from "../support/raw.js";
import { seatGuests } from "../support/table.js";

const STEP_S = 5;
/** Each step is seen at the server's next timer. */
const STEP_MS = 250;
const STALLERS = 50;

/** Row after row, in an order that gives nobody a five. */
const POINTS = Array.from({ length: 15 }, (_, row) =>
  [...(row % 4 < 2 ? "abcdefghijklmn" : "badcfehgjilknm")].map((column) => column + (row + 1)),
).flat();

/** A server at which two guests play whenever time passes. */
async function startGame(t) {
  const machine = new Machine();
  const server = await machine.startServer(t);
  const table = await seatGuests(server);
  const began = performance.now();
  let [plies, skippedS] = [0, 0];

  const play = (count) => table.play(POINTS.slice(plies, (plies += count)).join(" "));

  /** None of `clients` is closed before `limitS`, and all are after it. They `act` meanwhile. */
  async function outlast(limitS, clients, act = () => {}) {
    while (skippedS < limitS) {
      await play(2);
      clients.forEach(act);
      const isEarly = skippedS + (performance.now() - began) / 1000 < limitS;
      assert.ok(!isEarly || !clients.some(({ isClosed }) => isClosed), "dropped before its time");

      machine.set({ steady_clock_shift_s: (skippedS += STEP_S) });
      await sleep(STEP_MS);
    }

    await eventually("the clients to be dropped", () => {
      clients.forEach(act);
      return clients.every(({ isClosed }) => isClosed);
    });
    await play(2);
  }

  return { server, table, play, outlast };
}

const connectMany = (t, server) =>
  Promise.all(Array.from({ length: STALLERS }, () => RawConnection.open(t, server)));

describe("others play on, and the server drops a client that", { concurrency: true }, () => {
  for (const [part, beginning] of Object.entries({
    headers: "GET /api/v1/info HTTP/1.1\r\nHost: localhost\r\nX-Slow: ",
    body: head("POST", "/api/v1/sessions", { "Content-Length": 60_000 }),
  })) {
    test(`never finishes a request's ${part}, although it keeps sending`, async (t) => {
      const { server, outlast } = await startGame(t);
      const clients = await connectMany(t, server);
      clients.forEach((client) => client.send(beginning));

      await outlast(20, clients, (client) => client.text || client.send("x"));

      for (const client of clients) assert.equal(await client.status(), 408);
    });
  }

  test("never asks for anything", async (t) => {
    const { server, outlast } = await startGame(t);

    await outlast(75, await connectMany(t, server));
  });

  test("never reads a response", async (t) => {
    const { server, outlast } = await startGame(t);
    const client = await RawConnection.open(t, server);
    const request = head("GET", "/api/v1/openapi.json");
    client.stopReading();
    client.send(request.repeat(500));

    await outlast(30, [client], () => client.send(request));
  });

  test("never reads its WebSocket, although it keeps sending", async (t) => {
    const { server, table, play } = await startGame(t);
    await play(150);
    const socket = new WebSocket(`ws://${server.address}/api/v1/ws`).on("error", () => {});
    const replay = JSON.stringify({ type: "watch", id: 1, game: table.game, since: 0 });
    t.after(() => socket.terminate());
    await once(socket, "open");

    socket.pause();
    await eventually("the socket to be dropped", async () => {
      for (let count = 0; count < 20; count++) socket.send(replay);
      await table.black.ok("ping");
      return socket.readyState === WebSocket.CLOSED;
    });

    await play(2);
  });
});
