// The real server on a database of its own, and the only source of a test's clients.
import assert from "node:assert/strict";
import path from "node:path";

import { sleep } from "./patience.js";
import { outputOf, Program, run, temporaryFolder } from "./programs.js";
import { Relay } from "./relay.js";
import { RestClient } from "./rest.js";
import { SocketClient } from "./socket.js";

export const PASSWORD = "five in a row";

/**
 * Starts a server that is closed when the test `t` ends. With a null `t`, call `close` yourself.
 * `flags` are like `{ 'claim-wait-s': 1, 'no-rate-limits': true }`.
 */
export async function startServer(t, flags = {}, env = {}) {
  const server = new Server(flags, env);
  t?.after(() => server.close());

  await server.start();
  return server;
}

function argumentsOf(flags) {
  return Object.entries(flags).flatMap(([name, value]) =>
    value === true ? [`--${name}`] : [`--${name}`, value],
  );
}

class Server {
  /** `host:port`, once it has started. */
  address = null;

  #flags;
  #env;
  #runs = [];
  #current = null;
  #sockets = [];
  #relays = [];

  constructor(flags, env) {
    this.database = flags.database ?? path.join(temporaryFolder(), "sebaris.db");
    this.#flags = { ...flags, database: this.database };
    this.#env = env;
  }

  get url() {
    return `http://${this.address}`;
  }

  get pid() {
    return this.#current.pid;
  }

  /** All that the server has logged, over all its runs. */
  get log() {
    return this.#runs.map(({ stderr }) => stderr).join("");
  }

  /** Takes a free port, unless `samePort` asks for that of the last run. */
  async start({ samePort = false, flags = {} } = {}) {
    const listen = samePort ? this.address : "127.0.0.1:0";
    const args = argumentsOf({ listen, ...this.#flags, ...flags });

    this.#current = new Program("sebaris-server", args, { env: this.#env });
    this.#runs.push(this.#current);
    [, this.address] = await this.#current.prints(/listening on http:\/\/([\d.]+:\d+)\D/);
  }

  stop(signal = "SIGTERM") {
    return this.#end(signal, 0);
  }

  kill() {
    return this.#end("SIGKILL", "SIGKILL");
  }

  /** Halts the process for a while, as when its machine is suspended. */
  async freeze(durationMs) {
    this.#current.signal("SIGSTOP");
    await sleep(durationMs);
    this.#current.signal("SIGCONT");
  }

  async restart(options) {
    await this.stop();
    await this.start(options);
  }

  /** Fails unless the server stops cleanly and all that its sockets heard was as described. */
  async close() {
    this.#sockets.forEach((socket) => socket.drop());
    this.#relays.forEach((relay) => relay.close());
    if (this.#current) await this.stop();

    this.#sockets.forEach((socket) => socket.assertSound());
  }

  /** Runs a subcommand on the server's database, and returns `{status, stdout, stderr}`. */
  command(words, options) {
    return run("sebaris-server", [...words, "--database", this.database], options);
  }

  /** Runs an `admin` command that must succeed, and returns what it printed. */
  admin(...words) {
    return outputOf("sebaris-server", ["admin", ...words, "--database", this.database]);
  }

  rest(token) {
    return new RestClient(() => this.url, token);
  }

  /** A socket that has not said `hello`. `via` is a relay. */
  async connect({ via = this, headers } = {}) {
    const socket = new SocketClient(`ws://${via.address}/api/v1/ws`, headers);
    this.#sockets.push(socket);

    await socket.opened();
    return socket;
  }

  /** A socket that has said `hello`, with the player's `name`, `token`, `games` and `rest`. */
  async player(token, options) {
    const socket = await this.connect(options);
    const hello = await socket.ok("hello", { token });
    const { name, games } = hello;

    token ??= hello.token;
    return Object.assign(socket, { name, games, token, rest: this.rest(token) });
  }

  guest(options) {
    return this.player(undefined, options);
  }

  /** A new account with no socket: `{name, token, rest}`. */
  async register(name, fields = {}) {
    const { token } = await this.rest().post("/accounts", { name, password: PASSWORD, ...fields });
    return { name, token, rest: this.rest(token) };
  }

  /** A new account, as a `player`. */
  async account(name, options) {
    const { token } = await this.register(name);
    return this.player(token, options);
  }

  /** A way to the server on which every byte takes `delayMs` in each direction. */
  async relay(delayMs = 0) {
    const relay = new Relay(() => this.address, delayMs);
    this.#relays.push(relay);

    await relay.listen();
    return relay;
  }

  async #end(signal, expected) {
    const program = this.#current;
    this.#current = null;
    program.signal(signal);

    const { status, stderr } = await program.exit().finally(() => program.signal("SIGKILL"));
    assert.equal(status, expected, `the server ended with ${status}:\n${stderr}`);
  }
}
