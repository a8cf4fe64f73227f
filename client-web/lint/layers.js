// An ESLint rule: the app's imports run from higher layers to lower ones, and never in a circle.
// It counts imports of types too, which the `no-cycle` rule of eslint-plugin-import leaves out.
import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

import ts from "typescript";

const source = fileURLToPath(new URL("../src", import.meta.url));
const resolution = { moduleResolution: ts.ModuleResolutionKind.Bundler };

const nameOf = (file) => relative(source, file);
const layerOf = (file) => nameOf(file).split(sep)[0];

/** The app's own files that `file` imports, each with the offset of its import. */
function importsOf(file, text = readFileSync(file, "utf8")) {
  const { importedFiles } = ts.preProcessFile(text);
  return importedFiles.flatMap(({ fileName, pos }) => {
    if (!fileName.startsWith(".")) return [];
    const { resolvedModule } = ts.resolveModuleName(fileName, file, resolution, ts.sys);
    return resolvedModule ? [{ target: resolvedModule.resolvedFileName, offset: pos }] : [];
  });
}

/** A chain of imports from `file` to `goal`, or null. A circle can only lie within one layer. */
function chainTo(goal, file, visited = new Set()) {
  if (file === goal) return [file];
  if (visited.has(file) || layerOf(file) !== layerOf(goal)) return null;
  visited.add(file);

  for (const { target } of importsOf(file)) {
    const rest = chainTo(goal, target, visited);
    if (rest) return [file, ...rest];
  }
  return null;
}

function faultOf(file, target, order) {
  const [from, to] = [file, target].map(layerOf);
  if (order.indexOf(to) > order.indexOf(from))
    return `${from} may not import ${to}, a higher layer.`;

  const circle = chainTo(file, target);
  return circle && `Imports run in a circle: ${[file, ...circle].map(nameOf).join(" → ")}.`;
}

/** Its option is the list of layers, lowest first. */
export const layers = {
  meta: { type: "problem", schema: [{ type: "array", items: { type: "string" } }] },

  create: ({ filename, sourceCode, options: [order], report }) => ({
    Program(node) {
      if (!order.includes(layerOf(filename))) {
        report({ node, message: `Give ${layerOf(filename)} a layer in eslint.config.js.` });
        return;
      }
      for (const { target, offset } of importsOf(filename, sourceCode.text)) {
        const message = faultOf(filename, target, order);
        if (message) report({ loc: sourceCode.getLocFromIndex(offset), message });
      }
    },
  }),
};
