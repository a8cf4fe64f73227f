// A poor network between a client and the server: it can delay, fall silent and break.
import { once } from "node:events";
import net from "node:net";

export class Relay {
  address = null;

  #listener = net.createServer((client) => this.#carry(client));
  #ends = new Set();
  #silent = { up: false, down: false };
  #target;
  #delayMs;

  constructor(target, delayMs) {
    this.#target = target;
    this.#delayMs = delayMs;
  }

  async listen() {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    this.address = `127.0.0.1:${this.#listener.address().port}`;
  }

  /** From now on nothing gets through and nobody is told, as when a cable is pulled. */
  silence() {
    this.#silent = { up: true, down: true };
  }

  /** From now on the server hears the client, but its answers are lost. */
  loseAnswers() {
    this.#silent.down = true;
  }

  /** Breaks every connection. New ones work. */
  cut() {
    this.#ends.forEach((end) => end.destroy());
    this.#ends.clear();
    this.#silent = { up: false, down: false };
  }

  close() {
    this.cut();
    this.#listener.close();
  }

  #carry(client) {
    const [host, port] = this.#target().split(":");
    const server = net.connect(Number(port), host);

    this.#pass(client, server, "up");
    this.#pass(server, client, "down");
  }

  #pass(from, to, direction) {
    // Timers of one length fire in the order in which they were set.
    const later = (action) => this.#silent[direction] || setTimeout(action, this.#delayMs);

    this.#ends.add(from.setNoDelay());
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => later(() => to.end()));
    // `close` follows every error.
    from.on("error", () => {});
  }
}
