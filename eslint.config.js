import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

import { layers } from "./client-web/lint/layers.js";

/** What is in client-web/src, lowest first. Each may import only from those before it. */
const appLayers = [
  "limits.ts",
  "refusal.ts",
  "api",
  "terms.ts",
  "engine",
  "device",
  "i18n",
  "navigation",
  "ui",
  "board",
  "online",
  "local",
  "positions",
  "components",
  "game-screen",
  "help",
  "reference",
  "study",
  "pages",
  "clubs",
  "tournaments",
  "admin",
  "app",
  "styles",
  "main.tsx",
  "service-worker",
];

export default defineConfig(
  globalIgnores(["build/", "**/dist/"]),
  js.configs.recommended,
  {
    // Browser tests run in Node, and pass functions to the page.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.strict],
  },
  {
    files: ["client-web/src/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { sebaris: { rules: { layers } } },
    rules: { "sebaris/layers": ["error", appLayers] },
  },
);
