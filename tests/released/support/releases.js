// The pinned releases, each a folder of fixtures that is named for its version.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";

const FOLDER = fileURLToPath(new URL("..", import.meta.url));

export class Release {
  constructor(version) {
    this.version = version;
    this.folder = path.join(FOLDER, version);
  }

  pathOf(name) {
    return path.join(this.folder, name);
  }

  /** Unpacks a file whose name ends in `.gz`. */
  read(name) {
    const bytes = readFileSync(this.pathOf(name));
    return name.endsWith(".gz") ? gunzipSync(bytes) : bytes;
  }

  readJson(name) {
    return JSON.parse(this.read(name));
  }

  /** Packs a file whose name ends in `.gz`. */
  write(name, content) {
    const file = this.pathOf(name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, name.endsWith(".gz") ? gzipSync(content, { level: 9 }) : content);
  }

  writeJson(name, value) {
    this.write(name, `${JSON.stringify(value, null, 2)}\n`);
  }

  /** One record a line, for lists that would be thousands of lines as indented JSON. */
  writeRecords(name, records) {
    this.write(name, records.map((record) => `${JSON.stringify(record)}\n`).join(""));
  }

  readRecords(name) {
    const lines = String(this.read(name)).trim().split("\n");
    return lines.map((line) => JSON.parse(line));
  }
}

export const releases = readdirSync(FOLDER)
  .filter((name) => /^\d+\.\d+\.\d+$/.test(name))
  .map((version) => new Release(version));

/** For the tests that run a release's own programs, which are too large to keep here. */
export const RELEASED_BIN = process.env.SEBARIS_RELEASED_BIN;
export const NO_RELEASED_BIN = "set SEBARIS_RELEASED_BIN to a folder of released programs";
