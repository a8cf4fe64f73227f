// CMake runs this build once it has compiled the WebAssembly modules.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";

import { defineConfig } from "vite";

import { embed } from "./vite/embed";
import { licences } from "./vite/licences";
import { serviceWorker } from "./vite/service-worker";
import { translations } from "./vite/translations";
import { typeface } from "./vite/typeface";

const buildFolder = resolve(process.env.SEBARIS_WEB_BUILD ?? "../build/client-web");
const font = join(buildFolder, "figtree.woff2");
const ai = resolve("../common/ai");
const network = readFileSync(join(ai, "network.bin"));
const puzzles = resolve("../common/learn/puzzles");
const server = process.env.SEBARIS_SERVER ?? "http://127.0.0.1:8080";

export default defineConfig({
  // Every URL is relative to the page's <base>, which the server sets.
  base: "./",
  resolve: {
    alias: { "@wasm": join(buildFolder, "wasm"), "@font": font, "@ai": ai, "@puzzles": puzzles },
  },
  define: {
    STRONG_NETWORK_BYTES: network.length,
    STRONG_NETWORK_HEADER: [...network.subarray(0, 4)],
  },
  plugins: [
    translations(),
    typeface(font),
    licences(),
    serviceWorker(),
    embed(join(buildFolder, "bundle.cpp")),
  ],
  build: {
    outDir: join(buildFolder, "dist"),
    emptyOutDir: true,
    target: ["chrome98", "firefox102", "safari15.4"],
    // The Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: false,
    // What two lazy parts share would be a small file that each waits for after its own.
    rollupOptions: { output: { experimentalMinChunkSize: 10_000 } },
    reportCompressedSize: false,
  },
  server: {
    fs: { allow: [".", buildFolder, ai, puzzles] },
    proxy: { "/api": { target: server, ws: true } },
  },
});
