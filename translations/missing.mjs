// Usage: node translations/missing.mjs LANGUAGE
// Prints, file by file, each English phrase that a language lacks, and each key of its own that
// English does not have there. Exits with 1 if there is any.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL(".", import.meta.url));

function filesOf(language, folder = "") {
  return readdirSync(join(root, language, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return filesOf(language, path);
    return path.endsWith(".json") ? [path] : [];
  });
}

function phrasesIn(language, file) {
  const path = join(root, language, file);
  try {
    return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  } catch (error) {
    console.error(`${path}: ${error.message}`);
    process.exit(2);
  }
}

function differencesIn(language, file) {
  const [english, own] = [phrasesIn("en", file), phrasesIn(language, file)];
  const lacking = Object.keys(english).filter((key) => !String(own[key] ?? "").trim());
  const surplus = Object.keys(own).filter((key) => !(key in english));
  return [
    ...lacking.map((key) => `  "${key}": ${JSON.stringify(english[key])},`),
    ...surplus.map((key) => `  remove "${key}"`),
  ];
}

const languages = readdirSync(root).filter((name) => existsSync(join(root, name, "common.json")));
const [language] = process.argv.slice(2);
if (!languages.includes(language)) {
  console.error(`Give one of these languages: ${languages.join(", ")}`);
  process.exit(2);
}

for (const file of new Set([...filesOf("en"), ...filesOf(language)])) {
  const differences = differencesIn(language, file);
  if (differences.length === 0) continue;

  console.log([`translations/${language}/${file}`, ...differences].join("\n"));
  process.exitCode = 1;
}
