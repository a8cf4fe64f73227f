// Runs the real programs, from the folder that SEBARIS_BIN names.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { eventually, inTime } from "./patience.js";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

const BIN = path.resolve(process.env.SEBARIS_BIN ?? path.join(ROOT, "build/bin"));
const SANITIZER_REPORT = /(Address|Leak|Thread|UndefinedBehavior)Sanitizer|runtime error:/;

/** Each with the signal that it gets if it outlasts the tests. */
const running = new Map();
const scratch = mkdtempSync(path.join(tmpdir(), "sebaris-test-"));

process.on("exit", () => {
  running.forEach((signal, child) => child.kill(signal));
  rmSync(scratch, { recursive: true, force: true });
});
process.on("SIGINT", () => process.exit(1));
process.on("SIGTERM", () => process.exit(1));

/** An empty folder, which is removed when the tests end. */
export function temporaryFolder() {
  return mkdtempSync(scratch + path.sep);
}

export function programPath(name) {
  return path.resolve(BIN, name);
}

/** The developer's own settings and files must not reach a test. */
function environment(added) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("SEBARIS_"));
  return { ...Object.fromEntries(inherited), SEBARIS_HOME: path.join(scratch, "home"), ...added };
}

/** A running program. `name` is one of the project's, or an absolute path. */
export class Program {
  stdout = "";
  stderr = "";
  hasExited = false;

  #child;
  #closed;

  constructor(name, args, { env, input = "", ...options } = {}) {
    this.name = name;
    this.#child = spawn(programPath(name), args.map(String), { ...options, env: environment(env) });
    running.set(this.#child, "SIGKILL");

    this.#child.stdout.setEncoding("utf8").on("data", (text) => (this.stdout += text));
    this.#child.stderr.setEncoding("utf8").on("data", (text) => (this.stderr += text));
    // A program may exit without reading its input.
    this.#child.stdin.on("error", () => {}).end(input);

    this.#closed = once(this.#child, "close")
      .catch((error) => [error.message])
      .finally(() => {
        this.hasExited = true;
        running.delete(this.#child);
      });
  }

  get pid() {
    return this.#child.pid;
  }

  signal(name) {
    this.#child.kill(name);
  }

  /** Lets the tests end while it runs. They then send it SIGQUIT, at which it ends its children. */
  detach() {
    running.set(this.#child, "SIGQUIT");
    [this.#child, this.#child.stdout, this.#child.stderr].forEach((handle) => handle.unref());
  }

  /** Waits until the program has written `pattern`, and returns the match. */
  prints(pattern) {
    return eventually(`${this.name} to print ${pattern}`, async () => {
      const found = pattern.exec(this.stdout + this.stderr);
      if (found || !this.hasExited) return found;

      const { status } = await this.exit();
      assert.fail(`${this.name} ended (${status}) before it printed ${pattern}:\n${this.stderr}`);
    });
  }

  /** Waits for the end. `status` is the exit status, or the name of the signal that ended it. */
  async exit() {
    const what = () => `${this.name} to end:\n${this.stdout}${this.stderr}`;
    // One that hangs would keep the tests from ending.
    const [code, signal] = await inTime(this.#closed, what).finally(() => this.signal("SIGKILL"));

    assert.ok(!SANITIZER_REPORT.test(this.stderr), `${this.name} reported:\n${this.stderr}`);
    return { status: code ?? signal, stdout: this.stdout, stderr: this.stderr };
  }
}

/** Runs a program to its end, and returns `{status, stdout, stderr}`. */
export function run(name, args, options) {
  return new Program(name, args, options).exit();
}

/** Runs a program that must succeed, and returns what it printed. */
export async function outputOf(name, args, options) {
  const { status, stdout, stderr } = await run(name, args, options);

  assert.equal(status, 0, `${name} ${args.join(" ")} ended with ${status}:\n${stdout}${stderr}`);
  return stdout.trim();
}

/** Whether the programs were built with `asan` or `tsan`. */
export function hasSanitizer(kind) {
  return readFileSync(programPath("sebaris")).includes(`__${kind}_init`);
}
