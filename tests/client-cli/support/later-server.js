// A relay that makes the real server look like a later or an earlier one, by changing what it sends.
import { once } from "node:events";
import http from "node:http";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";

// The harness holds the packages.
const { WebSocket, WebSocketServer } = createRequire(
  new URL("../../end-to-end/package.json", import.meta.url),
)("ws");

const PASSED_HEADERS = ["authorization", "content-type"];

/** A message or a file as it was before players had ids. */
export function withoutIds(value) {
  const isId = (key) => /^(player|black|white)_id$/.test(key);
  return JSON.parse(JSON.stringify(value, (key, each) => (isId(key) ? undefined : each)));
}

export class LaterServer {
  url = null;
  /** The target of every request and socket so far. */
  targets = [];
  /** Gives what the client gets in place of an event or a JSON answer. */
  rewrite = (message) => message;

  #server;
  #sockets;

  static async start(t, server) {
    const later = new LaterServer();
    // A request may still be on its way when a test stops the server, and then fails as the server's did.
    const listener = http.createServer((request, response) =>
      later.#answer(request, response).catch(() => response.destroy()),
    );
    later.#server = server;
    later.#sockets = new WebSocketServer({ server: listener });
    later.#sockets.on("connection", (client, request) => later.#carry(client, request));

    await once(listener.listen(0, "127.0.0.1"), "listening");
    later.url = `http://127.0.0.1:${listener.address().port}`;
    t.after(() => {
      later.#sockets.clients.forEach((client) => client.terminate());
      listener.close();
    });
    return later;
  }

  /** Puts another server behind the same address. */
  leadTo(server) {
    this.#server = server;
  }

  /** Sends these texts, or objects as JSON, to every client. */
  inject(...messages) {
    for (const client of this.#sockets.clients) {
      for (const each of messages)
        client.send(typeof each === "string" ? each : JSON.stringify(each));
    }
  }

  #rewritten(json) {
    return JSON.stringify(this.rewrite(JSON.parse(json)));
  }

  async #answer(request, response) {
    this.targets.push(request.url);
    const { method, headers } = request;
    const body = (await text(request)) || undefined;

    const answer = await fetch(this.#server.url + request.url, {
      method,
      body,
      headers: Object.entries(headers).filter(([name]) => PASSED_HEADERS.includes(name)),
    });
    const json = await answer.text();
    response.writeHead(answer.status).end(json && this.#rewritten(json));
  }

  #carry(client, request) {
    this.targets.push(request.url);
    const upstream = new WebSocket(this.#server.url.replace("http", "ws") + request.url);
    const opened = new Promise((resolve) => upstream.on("open", resolve));

    client.on("message", (bytes) => opened.then(() => upstream.send(String(bytes))));
    upstream.on("message", (bytes) => client.send(this.#rewritten(bytes)));
    for (const [end, other] of [
      [client, upstream],
      [upstream, client],
    ]) {
      // `close` follows every error.
      end.on("error", () => {}).on("close", () => other.terminate());
    }
  }
}
