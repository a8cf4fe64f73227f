// Keeps what a release says of itself: the API's descriptions, and the programs' usage.
import { asyncapi, openapi } from "../../end-to-end/support/contract.js";
import { outputOf } from "../../end-to-end/support/programs.js";
import { usageOf } from "../support/usage.js";

export async function versionOfPrograms() {
  return /\d+\.\d+\.\d+/.exec(await outputOf("sebaris-server", ["--version"]))[0];
}

export async function pinInterface(release) {
  release.writeJson("openapi.json", openapi.document);
  release.writeJson("asyncapi.json", asyncapi.document);

  for (const program of ["sebaris", "sebaris-server"]) {
    release.write(`usage/${program}.txt`, `${(await usageOf(program)).join("\n")}\n`);
  }
}
