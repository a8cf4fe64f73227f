// Bare connections, for what a well-behaved HTTP client would never do.
import { once } from "node:events";
import net from "node:net";

import { eventually } from "./patience.js";

export class RawConnection {
  /** All that has been read. */
  text = "";
  isClosed = false;

  #socket;

  /** It is closed when the test `t` ends. */
  static async open(t, server) {
    const { hostname, port } = new URL(server.url);
    const socket = net.connect(port, hostname);
    const connection = new RawConnection(socket);
    t.after(() => connection.close());

    await once(socket, "connect");
    return connection;
  }

  constructor(socket) {
    this.#socket = socket.setEncoding("latin1");
    socket.on("data", (text) => (this.text += text));
    socket.on("close", () => (this.isClosed = true));
    // `close` follows every error.
    socket.on("error", () => {});
  }

  send(bytes) {
    this.#socket.write(bytes);
  }

  /** From now on, only sending finds out that the server has gone. */
  stopReading() {
    this.#socket.pause();
  }

  close() {
    this.#socket.destroy();
  }

  /** Waits for `pattern` among what has been read, and returns the match. */
  reads(pattern) {
    return eventually(`the server to send ${pattern}`, () => pattern.exec(this.text));
  }

  async status() {
    return Number((await this.reads(/^HTTP\/1\.1 (\d+) .*?\r\n\r\n/s))[1]);
  }
}

/** A request's first line and `headers`, with the empty line that ends them. */
export function head(method, target, headers = {}) {
  const lines = Object.entries({ Host: "localhost", ...headers }).map((pair) => pair.join(": "));
  return [`${method} ${target} HTTP/1.1`, ...lines, "", ""].join("\r\n");
}
