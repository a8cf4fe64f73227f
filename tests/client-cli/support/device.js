// A player's device: the real client, with a home folder of its own.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import path from "node:path";

import { winOver } from "../../end-to-end/support/computer.js";
import { inTime, PATIENCE_MS, sleep } from "../../end-to-end/support/patience.js";
import { programPath, run, temporaryFolder } from "../../end-to-end/support/programs.js";
import { PASSWORD } from "../../end-to-end/support/server.js";

/** `winOver` asks a server only for the edition, which an offline game does not need. */
const NO_SERVER = { rest: () => ({ get: () => ({}) }) };

/** Black's moves in a real win over Easy with this seed. */
export async function winningMoves(seed) {
  const { moves } = await winOver(NO_SERVER, "easy", { seed });
  return moves.filter((_, ply) => ply % 2 === 0);
}

/** Waits for `look`, and on giving up shows what the player would have seen. */
export async function until(look, describe) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(await describe());
}

function wordsOf(command) {
  return Array.isArray(command) ? command.map(String) : command.split(" ").filter(Boolean);
}

export class Device {
  home = temporaryFolder();
  program = "sebaris";

  /** `server` is anything with a `url`. */
  constructor(server, env = {}) {
    const locale = { LC_ALL: "", LC_MESSAGES: "", LC_CTYPE: "", LANGUAGE: "", LANG: "C.UTF-8" };
    this.env = {
      ...locale,
      NO_COLOR: "",
      SEBARIS_HOME: this.home,
      SEBARIS_SERVER: server?.url ?? "",
      ...env,
    };
  }

  /** Runs to the end with `lines` as its input. Returns `{status, stdout, stderr}`. */
  run(command, lines = []) {
    const input = lines.map((line) => `${line}\n`).join("");
    return run(this.program, wordsOf(command), { env: this.env, input });
  }

  async ok(command, lines) {
    const { status, stdout, stderr } = await this.run(command, lines);
    assert.equal(status, 0, `${command}:\n${stdout}${stderr}`);
    return stdout;
  }

  async json(command) {
    return JSON.parse(await this.ok(command));
  }

  async fails(status, cause, command, lines) {
    const outcome = await this.run(command, lines);
    assert.match(outcome.stderr, cause);
    assert.equal(outcome.status, status);
    return outcome;
  }

  register(name) {
    return this.ok(`register ${name} --password-stdin`, [PASSWORD]);
  }

  logIn(name) {
    return this.ok(`login ${name} --password-stdin`, [PASSWORD]);
  }

  async beatEasy(seed) {
    return this.ok(`play --level easy --color black --seed ${seed}`, await winningMoves(seed));
  }

  files(folder) {
    return readdirSync(path.join(this.home, folder)).map((name) =>
      path.join(this.home, folder, name),
    );
  }

  /** The client in line mode, with its input kept open until the test `t` ends. */
  start(t, command) {
    const conversation = new Conversation(this.program, wordsOf(command), this.env);
    t.after(() => conversation.kill());
    return conversation;
  }
}

class Conversation {
  output = "";

  #child;
  #closed;
  #seen = 0;

  constructor(program, words, env) {
    this.#child = spawn(programPath(program), words, { env: { ...process.env, ...env } });
    this.#closed = once(this.#child, "close");

    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => (this.output += text));
    }
    // The client may have left already.
    this.#child.stdin.on("error", () => {});
  }

  type(...lines) {
    this.#child.stdin.write(lines.map((line) => `${line}\n`).join(""));
  }

  signal(name) {
    this.#child.kill(name);
  }

  closeInput() {
    this.#child.stdin.end();
  }

  /** Waits for `pattern` in what was printed after the last match. */
  async sees(pattern) {
    const found = await until(
      () => pattern.exec(this.output.slice(this.#seen)),
      () => `${pattern} never came after offset ${this.#seen} of:\n${this.output}`,
    );
    this.#seen += found.index + found[0].length;
    return found;
  }

  async ends(expected = 0) {
    const [status] = await inTime(this.#closed, () => `the client to end:\n${this.output}`);
    assert.equal(status, expected, this.output);
  }

  async kill() {
    this.#child.kill("SIGKILL");
    await this.#closed;
    assert.doesNotMatch(this.output, /Sanitizer|runtime error:/);
  }
}
