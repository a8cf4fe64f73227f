// Ships the licences of the packages that are part of the app, as those licences ask.
import { readFileSync } from "node:fs";

import type { Plugin } from "vite";

interface Lock {
  packages: Record<string, { dev?: boolean }>;
}

export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle(): void {
      const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8")) as Lock;
      const texts = Object.entries(packages)
        .filter(([folder, { dev }]) => folder !== "" && !dev)
        .map(([folder]) => {
          const name = folder.replace("node_modules/", "");
          return `${name}\n\n${readFileSync(`${folder}/LICENSE`, "utf8")}`;
        });
      this.emitFile({ type: "asset", fileName: "licences.txt", source: texts.join("\n\n") });
    },
  };
}
