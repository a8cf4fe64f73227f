// A shell in a real terminal, 80 by 24, from which the client is started.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";

import { programPath, temporaryFolder } from "../../end-to-end/support/programs.js";
import { until } from "./device.js";

export class Terminal {
  #socket = path.join(temporaryFolder(), "tmux");
  #env;

  constructor(t, device, command = "") {
    const PATH = `${path.dirname(programPath("sebaris"))}:${process.env.PATH}`;
    this.#env = { ...process.env, ...device.env, PATH, SHELL: "/bin/sh" };

    // The trap keeps the shell alive through Ctrl-C, to report on the terminal afterwards.
    const script = `trap : INT; before=$(stty -g); TERM=xterm-256color sebaris ${command}
      echo "exit $?"; [ "$before" = "$(stty -g)" ] && echo restored; exec cat`;
    this.tmux("-f", "/dev/null", "new-session", "-d", "-x", 80, "-y", 24, script);
    t.after(() => this.tmux("kill-server"));
  }

  tmux(...words) {
    const args = ["-u", "-S", this.#socket, ...words.map(String)];
    return execFileSync("tmux", args, { env: this.#env, encoding: "utf8" });
  }

  screen(...flags) {
    return this.tmux("capture-pane", "-p", ...flags);
  }

  press(...keys) {
    this.tmux("send-keys", ...keys);
  }

  type(line) {
    this.press("-l", `${line}\r`);
  }

  /** Both count from 0. */
  click(column, row, times = 1) {
    const at = `${column + 1};${row + 1}`;
    this.press("-l", `\x1b[<0;${at}M\x1b[<0;${at}m`.repeat(times));
  }

  /** Waits until the screen shows `pattern`; with the flag `-e`, its colours too. */
  shows(pattern, ...flags) {
    return until(
      () => pattern.exec(this.screen(...flags)),
      () => `${pattern} is not on the screen:\n${this.screen(...flags)}`,
    );
  }

  async isRestoredAfter(status) {
    await this.shows(new RegExp(`exit ${status}\\nrestored`));
    const modes = this.tmux("display", "-p", "#{alternate_on}#{mouse_any_flag}#{cursor_flag}");
    assert.equal(modes.trim(), "001");
  }
}
