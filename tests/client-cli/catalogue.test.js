// The terminal's share of translations/: all of it is used, and a faulty one stops the build.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";

import { temporaryFolder } from "../end-to-end/support/programs.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

function textsBelow(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    return entry.isDirectory() ? textsBelow(file) : [readFileSync(file, "utf8")];
  });
}

/** As phrases.cmake names a key's function. */
function cppName(key) {
  return key.replace(/[A-Z]/g, "_$&").replaceAll(".", "_").toLowerCase();
}

/** Configures a project of just these catalogues. Gives CMake's complaint, on one line. */
function complaintAbout(languages) {
  const folder = temporaryFolder();
  for (const [language, phrases] of Object.entries(languages)) {
    const json = JSON.stringify({ "language.name": language, ...phrases });
    mkdirSync(path.join(folder, language));
    writeFileSync(path.join(folder, language, "common.json"), json);
  }
  writeFileSync(
    path.join(folder, "CMakeLists.txt"),
    `cmake_minimum_required(VERSION 3.22)
    project(catalogue NONE)
    include("${ROOT}/client-cli/phrases.cmake")
    sebaris_generate_phrases("${folder}" "${folder}/build")`,
  );

  const words = ["-G", "Ninja", "-S", folder, "-B", path.join(folder, "build")];
  const { status, stderr } = spawnSync("cmake", words, { encoding: "utf8" });
  return status === 0 ? "" : stderr.replace(/\s+/g, " ");
}

test("the client uses every phrase of its own, and every common one", () => {
  const english = path.join(ROOT, "translations/en");
  const files = [
    readFileSync(path.join(english, "common.json"), "utf8"),
    ...textsBelow(path.join(english, "terminal")),
  ];
  const keys = files.flatMap((json) => Object.keys(JSON.parse(json)));

  const code = textsBelow(path.join(ROOT, "client-cli/src")).join("\n");
  const uses = code.matchAll(/phrase::(\w+)|phrase_in\(\w+, "([\w.]+)"/g);
  const used = new Set([...uses].map(([, name, key]) => name ?? cppName(key)));
  const isUsed = (key) =>
    used.has(cppName(key)) || (key.includes(".") && used.has(`for_${cppName(key.split(".")[0])}`));

  assert.ok(keys.length > 0);
  assert.deepEqual(
    keys.filter((key) => !isUsed(key)),
    [],
  );
});

const en = { left: "{name}; {count, plural, one {game} other {# games of {name}}} '{left}'" };
const ms = { left: "{count} permainan {name}" };

test("a further language may lack phrases, and blanks may change places", () => {
  assert.equal(complaintAbout({ en, ms, cs: {} }), "");
});

test("English and Malay must have the same phrases", () => {
  assert.match(complaintAbout({ en, ms: {} }), /ms lacks: left/);
  assert.match(complaintAbout({ en, ms: { left: "" } }), /ms lacks: left/);
  assert.match(complaintAbout({ en: {}, ms }), /ms has "left", which English lacks/);
});

test("every language must have English's blanks, in matching braces", () => {
  assert.match(complaintAbout({ en, ms: { left: "{name}" } }), /"left" has the blanks \(name\)/);
  assert.match(complaintAbout({ en, ms, cs: { left: "{name} {pocet}" } }), /cs: "left" has/);
  assert.match(complaintAbout({ en, ms: { left: "{name} {}" } }), /a blank with no name/);
  assert.match(complaintAbout({ en, ms: { left: "{name} {count" } }), /braces that do not match/);
});

test("missing.mjs lists the phrases that a language lacks, and the keys that it must drop", () => {
  const folder = temporaryFolder();
  const script = path.join(folder, "missing.mjs");
  copyFileSync(path.join(ROOT, "translations/missing.mjs"), script);
  for (const [file, phrases] of Object.entries({
    "en/common.json": { yes: "Yes", no: "No" },
    "en/browser/admin/log.json": { ban: "Banned {name}" },
    "cs/common.json": { yes: "Ano", no: "", maybe: "Snad" },
  })) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), JSON.stringify(phrases));
  }
  const outcomeFor = (language) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [script, language]);
    return [status, ...`${stdout}${stderr}`.split("\n").filter(Boolean)];
  };

  assert.deepEqual(outcomeFor("cs"), [
    1,
    "translations/cs/browser/admin/log.json",
    '  "ban": "Banned {name}",',
    "translations/cs/common.json",
    '  "no": "No",',
    '  remove "maybe"',
  ]);
  assert.deepEqual(outcomeFor("en"), [0]);
  assert.deepEqual(outcomeFor("xx"), [2, "Give one of these languages: cs, en"]);
});
