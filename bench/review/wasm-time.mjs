// Times the browser's own review module, in Node, on the games that sebaris-review-bench printed.
import { readFileSync } from "node:fs";
import * as consumers from "node:stream/consumers";

const LONGEST_REVIEW_MS = 10_000;

if (process.argv.length !== 3) {
  console.error("usage: sebaris-review-bench | node bench/review/wasm-time.mjs ENGINE.wasm");
  process.exit(2);
}

const unused = new Proxy({}, { get: () => () => 0 });
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), {
  host: unused,
  wasi_snapshot_preview1: unused,
});
const engine = instance.exports;
engine._initialize();

function write(text) {
  const address = engine.malloc(text.length + 1);
  Buffer.from(engine.memory.buffer).write(`${text}\0`, address);
  return address;
}

const network = readFileSync(new URL("../../common/ai/network.bin", import.meta.url));
const networkAddress = engine.malloc(network.length);
network.copy(Buffer.from(engine.memory.buffer), networkAddress);
engine.load_network(networkAddress, network.length);

function read(address) {
  const memory = Buffer.from(engine.memory.buffer);
  const answer = JSON.parse(memory.toString("utf8", address, memory.indexOf(0, address)));
  if (answer.error) throw new Error(answer.error);
  return answer;
}

function reviewMs(rule, moves) {
  const start = process.cpuUsage();
  read(engine.begin_review(write(`${rule} free 15  ${moves}`), 0));
  for (let review; !review || review.stepsDone < review.steps;) {
    review = read(engine.step_review());
  }

  const { user, system } = process.cpuUsage(start);
  return Math.round((user + system) / 1000);
}

const report = await consumers.text(process.stdin);
const games = [...report.matchAll(/^(\w+) (\w+) +\d+ ms$/gm)];
const times = games.map(([, rule, moves]) => reviewMs(rule, moves)).sort((a, b) => a - b);
const median = times[Math.floor(times.length / 2)];

console.log(`${report}in WebAssembly: median ${median} ms, longest ${times.at(-1)} ms`);
process.exitCode = times.at(-1) < LONGEST_REVIEW_MS ? 0 : 1;
