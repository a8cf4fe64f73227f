// Records what clients and a server say to each other, and says the clients' part again.
// A recording is a list of steps in order, each of one of these forms:
//   {request, status, answer}    {socket, opens}    {socket, command, answer}
//   {socket, event}              {socket, closes}
import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { text as textOf } from "node:stream/consumers";

import { eventually } from "../../end-to-end/support/patience.js";
import { SocketClient } from "../../end-to-end/support/socket.js";
import { assertKept } from "./kept.js";
import { WebSocket, WebSocketServer } from "./packages.js";

const RECORDED_HEADERS = ["accept", "authorization", "content-type"];

/** When these come, and how many of them, depends on timing. */
const UNSTEADY_EVENTS = ["clock", "lobby", "presence"];
/** Fields that the server fills at random. */
const RANDOM_FIELDS = /^(game|games|id|rematch|seek|token)$/;
/** Fields of which only the type stays: times, words for people, and what an upgrade changes. */
const CHANGING_FIELDS = /_ms$|^(created_at|detail|edition|editions|message|version)$/;

async function send(server, { method, path, headers, body }) {
  const response = await fetch(server.url + path, { method, headers, body });
  const bytes = Buffer.from(await response.arrayBuffer());
  const type = response.headers.get("content-type") ?? "";

  const answer = type.includes("json") ? JSON.parse(bytes) : String(bytes);
  return { status: response.status, type, bytes, answer };
}

/** A client asks for a verdict until there is one, and only that last answer counts. */
function isStillPending({ method }, answer) {
  return method === "GET" && answer.status === "pending";
}

/** Stands between clients and `server`. Give the clients its `url`. */
export class Recorder {
  #steps = [];
  #sockets = 0;
  #server;
  #listener = http.createServer((request, response) =>
    this.#passRequest(request, response).catch(() => response.destroy()),
  );

  static async start(t, server) {
    const recorder = new Recorder(server);
    await once(recorder.#listener.listen(0, "127.0.0.1"), "listening");
    t.after(() => recorder.#listener.close().closeAllConnections());
    return recorder;
  }

  constructor(server) {
    this.#server = server;
    new WebSocketServer({ server: this.#listener }).on("connection", (client, { url }) =>
      this.#passSocket(client, url),
    );
  }

  get url() {
    return `http://127.0.0.1:${this.#listener.address().port}`;
  }

  /** Without what was never answered, as when a client has left. */
  get steps() {
    return this.#steps.filter(({ answer }) => answer !== null);
  }

  async #passRequest(incoming, response) {
    const { method, url: path } = incoming;
    const sent = Object.entries(incoming.headers);
    const headers = Object.fromEntries(sent.filter(([name]) => RECORDED_HEADERS.includes(name)));
    const request = { method, path, headers, body: (await textOf(incoming)) || undefined };

    const step = { request, answer: null };
    if (path.startsWith("/api/")) this.#steps.push(step);

    const { status, type, bytes, answer } = await send(this.#server, request);
    if (!isStillPending(request, answer)) Object.assign(step, { status, answer });
    response.writeHead(status, { "content-type": type }).end(bytes);
  }

  #passSocket(client, path) {
    const socket = this.#sockets++;
    const upstream = new WebSocket(`ws://${this.#server.address}${path}`);
    const opened = once(upstream, "open");
    this.#steps.push({ socket, opens: path });

    client.on("message", async (data) => {
      this.#steps.push({ socket, command: JSON.parse(data), answer: null });
      await opened;
      upstream.send(String(data));
    });
    upstream.on("message", (data) => {
      this.#noteMessage(socket, JSON.parse(data));
      client.send(String(data));
    });

    client.on("close", async () => {
      this.#steps.push({ socket, closes: true });
      await opened;
      upstream.close();
    });
    upstream.on("close", () => client.close());
  }

  #noteMessage(socket, message) {
    const own = this.#steps.filter((step) => step.socket === socket);
    if (own.at(-1).closes) return;

    if (message.type === "ok" || message.type === "error") {
      own.findLast(({ command }) => command?.id === message.id).answer = message;
    } else if (!UNSTEADY_EVENTS.includes(message.type)) {
      this.#steps.push({ socket, event: message });
    }
  }
}

/** Takes the recorded steps one at a time, and fails if `server` answers one differently. */
export class Replay {
  sockets = [];

  #server;
  /** For each random text in the recording, the one that stands in its place this time. */
  #renamed = new Map();

  constructor(server) {
    this.#server = server;
  }

  async take(recorded) {
    const { request, opens, command, event } = this.#withNewNames(recorded);
    const socket = this.sockets[recorded.socket];

    if (request) {
      const { status, answer } = await eventually("a verdict", async () => {
        const response = await send(this.#server, request);
        return !isStillPending(request, response.answer) && response;
      });
      this.#compare(answer, recorded.answer, `${request.method} ${request.path}`);
      assert.equal(status, recorded.status, `the status of ${request.method} ${request.path}`);
    } else if (opens) {
      this.sockets[recorded.socket] = new SocketClient(`ws://${this.#server.address}${opens}`);
      await this.sockets[recorded.socket].opened();
    } else if (command) {
      this.#compare(await socket.send(command.type, command), recorded.answer, command.type);
    } else if (event) {
      this.#compare(await socket.next(event.type), recorded.event, event.type);
    } else {
      await socket.close();
    }
  }

  #withNewNames(step) {
    let text = JSON.stringify(step);
    for (const [then, now] of this.#renamed) text = text.replaceAll(then, now);
    return JSON.parse(text);
  }

  #compare(today, released, what) {
    assertKept(today, released, what, (key, now, then) => {
      if (CHANGING_FIELDS.test(key)) return now !== null && typeof now === typeof then;
      if (typeof now !== "string" || typeof then !== "string" || now === then) return false;
      if (!RANDOM_FIELDS.test(key) && !then.startsWith("Guest~")) return false;

      if (!this.#renamed.has(then)) this.#renamed.set(then, now);
      return this.#renamed.get(then) === now;
    });
  }
}
