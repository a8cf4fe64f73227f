// The real server on a database of its own, and the only source of a test's clients.
import path from "node:path";

import { Node } from "./node.js";
import { sleep } from "./patience.js";
import { sharedPostgres } from "./postgres.js";
import { outputOf, run, temporaryFolder } from "./programs.js";
import { Relay } from "./relay.js";
import { RestClient } from "./rest.js";
import { SocketClient } from "./socket.js";

export const PASSWORD = "five in a row";

/**
 * Starts a server that is closed when the test `t` ends. With a null `t`, call `close` yourself.
 * `flags` are like `{ 'claim-wait-s': 1, 'no-rate-limits': true }`.
 * With SEBARIS_TEST_NODES set, it is a cluster of that many.
 */
export function startServer(t, flags = {}, env = {}) {
  const nodes = Number(process.env.SEBARIS_TEST_NODES ?? 0);
  if (nodes > 0) return startCluster(t, flags, nodes, env);

  return launch(
    t,
    new Server({ database: path.join(temporaryFolder(), "sebaris.db"), ...flags }, env, 1),
  );
}

/** Starts processes that act as one server, on PostgreSQL. Sockets and requests go to each in turn. */
export async function startCluster(t, flags = {}, nodes = 2, env = {}) {
  const database = flags.database ?? (await (await sharedPostgres()).newDatabase());
  return launch(t, new Server({ ...flags, database }, env, nodes));
}

async function launch(t, server) {
  t?.after(() => server.close());

  await server.start();
  return server;
}

class Server {
  /** The nodes that new sockets and requests go to, if they are running. */
  inService;

  #sockets = [];
  #relays = [];
  #requests = 0;

  constructor(flags, env, count) {
    this.database = flags.database;
    this.nodes = Array.from({ length: count }, () => new Node(flags, env));
    this.inService = this.nodes;
  }

  /** `host:port`, once it has started. */
  get address() {
    return this.#nodeFor(0).address;
  }

  get url() {
    return `http://${this.address}`;
  }

  get pid() {
    return this.#nodeFor(0).pid;
  }

  /** All that the server has logged, over all its runs. */
  get log() {
    return this.nodes.map(({ log }) => log).join("");
  }

  async start(options) {
    await Promise.all(this.nodes.map((node) => node.start(options)));
  }

  async stop(signal) {
    await Promise.all(this.#running.map((node) => node.stop(signal)));
  }

  async kill() {
    await Promise.all(this.#running.map((node) => node.kill()));
  }

  async freeze(durationMs) {
    await Promise.all(this.#running.map((node) => node.freeze(() => sleep(durationMs))));
  }

  async restart(options) {
    await this.stop();
    await this.start(options);
  }

  /** Fails unless the server stops cleanly and all that its sockets heard was as described. */
  async close() {
    this.#sockets.forEach((socket) => socket.drop());
    this.#relays.forEach((relay) => relay.close());
    await this.stop();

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
    return new RestClient(() => `http://${this.#nodeFor(this.#requests++).address}`, token);
  }

  /** A socket that has not said `hello`. `via` is a relay or a node. */
  async connect({ via = this.#nodeFor(this.#sockets.length), headers, protocol } = {}) {
    const query = protocol ? `?protocol=${protocol}` : "";
    const socket = new SocketClient(`ws://${via.address}/api/v1/ws${query}`, headers);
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

  get #running() {
    return this.nodes.filter((node) => node.isRunning);
  }

  #nodeFor(turn) {
    const running = this.inService.filter((node) => node.isRunning);
    return running[turn % running.length] ?? this.nodes[0];
  }
}
