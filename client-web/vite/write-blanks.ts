// A script that writes down each English phrase's key and blanks, for tsc to check every use.
import { writeFileSync } from "node:fs";

import type { Message } from "../src/i18n/message";
import { blanksIn, readCatalogue } from "./catalogue";

function typeOf(message: Message): string {
  const types = blanksIn(message).map((it) => {
    return `{ ${it.blank}: ${"forms" in it ? "number" : "string | number"} }`;
  });
  return [...new Set(types)].join(" & ") || "unknown";
}

const lines = Object.entries(readCatalogue().en).map(([key, message]) => {
  return `  "${key}": ${typeOf(message)};\n`;
});

writeFileSync(
  "src/i18n/blanks.generated.ts",
  `// Written from translations/en by \`npm run typecheck\`.
export interface Blanks {\n${lines.join("")}}\n`,
);
