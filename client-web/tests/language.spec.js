import { readFileSync } from "node:fs";

import { en as englishHelp } from "../src/help/en";
import { ms as malayHelp } from "../src/help/ms";
import { en } from "../src/i18n/en";
import { ms } from "../src/i18n/ms";
import { expect, test } from "./support/fixtures.js";

/** The same word in both languages. */
const SHARED = ["Menu", "Renju", "Standard", "Swap2", "Bot"];

/** Every value of the open sets that the API's descriptions give to a field named `field`. */
function describedValues(field) {
  const values = new Set();
  for (const name of ["openapi.json", "asyncapi.json"]) {
    const text = readFileSync(new URL(`../../common/protocol/descriptions/${name}`, import.meta.url));
    JSON.parse(text, (key, schema) => {
      for (const form of key === field ? [schema, ...(schema?.anyOf ?? [])] : []) {
        form?.["x-extensible-enum"]?.forEach((value) => values.add(value));
      }
      return schema;
    });
  }
  return [...values].filter(Boolean);
}

function leavesOf(value, path = "") {
  if (typeof value === "string") return { [path]: value };
  return Object.assign(
    {},
    ...Object.keys(value).map((key) => leavesOf(value[key], `${path}/${key}`)),
  );
}

for (const [name, pair] of Object.entries({ app: [en, ms], help: [englishHelp, malayHelp] })) {
  test(`every text of the ${name} is in both languages`, () => {
    const [english, malay] = pair.map((texts) => leavesOf(texts));
    const blanks = (text) => new Set(text.match(/\{\w+\}/g));
    expect(Object.keys(malay)).toEqual(Object.keys(english));

    for (const [key, text] of Object.entries(english)) {
      expect(malay[key].trim(), key).not.toBe("");
      expect(blanks(malay[key]), key).toEqual(blanks(text));
      if (!SHARED.includes(text)) expect(malay[key], key).not.toBe(text);
    }
  });
}

test("every code and reason that the server describes has words", () => {
  const codes = describedValues("code");
  const reasons = describedValues("reason");
  expect(codes).toEqual(expect.arrayContaining(["name_taken", "stale_ply"]));
  expect(reasons).toEqual(expect.arrayContaining(["timeout", "duplicate"]));

  expect(codes.filter((code) => !en[`error.${code}`])).toEqual([]);
  expect(reasons.filter((it) => !en[`reason.${it}`] && !en[`claim.${it}`])).toEqual([]);
});

test("the app follows the browser's language, and the switch", async ({ visit }) => {
  const visitor = await visit("login", { locale: "ms-MY" });
  await expect(visitor.page.locator("html")).toHaveAttribute("lang", "ms");
  await visitor.page.getByLabel("Nama").fill("tiada");
  await visitor.page.getByLabel("Kata laluan").fill("bukan yang ini");
  await visitor.press("Log masuk");
  await expect(visitor.main).toContainText("Nama atau kata laluan salah");

  await visitor.press("English");
  await expect(visitor.main).toContainText("The name or the password is wrong");
  await visitor.page.reload();
  await expect(visitor.page).toHaveTitle("Log in · Sebaris");
});
