// A Gomocup engine that knows only the mandatory commands, and plays the first free point.
//   node engine.js FOLDER [FAULT...]
// Each move that is asked of it, in any run, takes the next fault. It logs to FOLDER/heard.
import { appendFileSync, readFileSync, writeSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";

const [folder, ...faults] = process.argv.slice(2);
const log = path.join(folder, "heard");
const taken = new Set();
let isListing = false;

const say = (text) => writeSync(1, `${text}\r\n`);

const FAULTS = {
  crash: () => process.exit(3),
  hang: () => setInterval(() => {}, 1000),
  outside: () => say("15,99999999999999999999"),
  occupied: () => say([...taken][0]),
  error: () => say("ERROR \x1b[2Jout of ideas"),
};

function move() {
  const asked = readFileSync(log, "utf8").match(/^(BEGIN|TURN|BOARD)/gm).length;
  const fault = FAULTS[faults[asked - 1]];
  if (fault) return fault();

  let index = 0;
  const pointAt = () => `${index % 15},${Math.floor(index / 15)}`;
  while (taken.has(pointAt())) index++;

  taken.add(pointAt());
  say(`MESSAGE thinking\nstray talk\n${pointAt()}`);
}

appendFileSync(log, `pid ${process.pid} token ${process.env.SEBARIS_TOKEN}\n`);
for await (const line of createInterface({ input: process.stdin })) {
  appendFileSync(log, `${line}\n`);
  const [command, point] = line.split(" ");

  if (command === "TURN") taken.add(point);
  if (["BEGIN", "TURN"].includes(command) || (isListing && command === "DONE")) {
    isListing = false;
    move();
  } else if (isListing) taken.add(line.replace(/,\d$/, ""));
  else if (command === "BOARD") isListing = true;
  else if (command === "START") say("OK");
  else if (command !== "INFO" && command !== "END") say("UNKNOWN command");
}
