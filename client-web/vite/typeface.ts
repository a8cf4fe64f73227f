// Cuts the typeface down to the letters that the app writes. The system's has any others.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

import subsetFont from "subset-font";
import type { Plugin } from "vite";

import { readCatalogue } from "./catalogue";

const whole = "node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2";

const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** Signs that are in the code and in no phrase, or that a phone's keyboard types for ASCII's. */
const signs = "·×–—−‘’“”…\u00a0";

const options = {
  targetFormat: "woff2" as const,
  keepFeatures: ["kern", "liga", "rvrn", "tnum"],
  variationAxes: { wght: { min: 400, max: 700, default: 400 } },
};

export function typeface(target: string): Plugin {
  return {
    name: "typeface",
    async buildStart(): Promise<void> {
      const letters = ascii + signs + JSON.stringify(readCatalogue());
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, await subsetFont(readFileSync(whole), letters, options));
    },
  };
}
