// Runs sebaris-engine-speed, built as WebAssembly, in Node and then in the system's Chromium.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import { launchOptions } from "../../client-web/tests/support/chromium.js";

const { chromium } = createRequire(new URL("../../client-web/", import.meta.url))(
  "@playwright/test",
);

/**
 * Gives the program the few system calls that it makes, and returns what it printed. It is sent to
 * the page as text, so it uses nothing from outside itself. Both files come in base64.
 */
async function run([programFile, inputFile]) {
  const bytesOf = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  let input = bytesOf(inputFile);
  let output = "";

  const memory = () => new DataView(instance.exports.memory.buffer);
  const transfer = (move) => (file, buffers, count, moved) => {
    let total = 0;
    for (let at = buffers; at < buffers + 8 * count; at += 8) {
      const [address, length] = [at, at + 4].map((field) => memory().getUint32(field, true));
      total += move(new Uint8Array(memory().buffer, address, length));
    }
    memory().setUint32(moved, total, true);
  };
  const calls = {
    fd_read: transfer((buffer) => {
      const part = input.subarray(0, buffer.length);
      buffer.set(part);
      input = input.subarray(part.length);
      return part.length;
    }),
    fd_write: transfer((buffer) => {
      output += new TextDecoder().decode(buffer);
      return buffer.length;
    }),
    clock_time_get: (clock, precision, time) =>
      memory().setBigUint64(time, BigInt(Math.round(performance.now() * 1e6)), true),
  };

  const { instance } = await WebAssembly.instantiate(bytesOf(programFile), {
    wasi_snapshot_preview1: new Proxy(calls, { get: (known, name) => known[name] ?? (() => 0) }),
  });
  instance.exports._start();
  return output;
}

const files = [process.argv[2], new URL("../../common/ai/network.bin", import.meta.url)].map(
  (file) => readFileSync(file, "base64"),
);
console.log(`WebAssembly in Node ${process.versions.node}\n${await run(files)}`);

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
console.log(`WebAssembly in Chromium ${browser.version()}\n${await page.evaluate(run, files)}`);
await browser.close();
