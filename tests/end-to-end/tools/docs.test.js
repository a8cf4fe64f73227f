// The manual's links lead somewhere.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { ROOT } from "../support/programs.js";

const README = path.join(ROOT, "README.md");
const PAGES = readdirSync(path.join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => path.join(ROOT, "docs", name));

const proseOf = (file) => readFileSync(file, "utf8").replace(/```.*?```/gs, "");

/** The links within the repository. */
function linksOf(file) {
  return [...proseOf(file).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)\s]+))?\)/g)].map(
    ([text, name, anchor]) => ({
      text,
      target: name ? path.resolve(path.dirname(file), name) : file,
      anchor,
    }),
  );
}

/** As GitHub makes them from the headings. */
function anchorsOf(file) {
  return [...proseOf(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test("each link leads to a file, and to a heading in it", () => {
  const isBroken = ({ target, anchor }) =>
    !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));

  const broken = [README, path.join(ROOT, "CONTRIBUTING.md"), ...PAGES].flatMap((file) =>
    linksOf(file)
      .filter(isBroken)
      .map(({ text }) => `${path.basename(file)}: ${text}`),
  );

  assert.deepEqual(broken, []);
});
