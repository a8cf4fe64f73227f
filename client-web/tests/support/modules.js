// The WebAssembly modules as they were built, without a browser.
import { readFileSync } from "node:fs";

import { programPath } from "../../../tests/end-to-end/support/programs.js";
import { instantiate } from "../../src/engine/module";

export function loadModule(name) {
  return instantiate(readFileSync(programPath(`../client-web/wasm/${name}.wasm`)));
}
