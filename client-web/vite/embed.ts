// Writes the built app out as the C++ constant that `sebaris::site` serves.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

import type { Plugin } from "vite";

import { patterns } from "../src/navigation/paths";

const page = "index.html";
const bytesPerLine = 1000;

const contentTypes: Record<string, string> = {
  ".bin": "application/octet-stream",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

function filesIn(root: string, folder = ""): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(root, `${folder}${entry.name}/`) : [folder + entry.name],
  );
}

/** A compiler reads a string literal many times faster than an array of numbers. */
function literal(bytes: Buffer): string {
  const lines = ['""'];
  for (let start = 0; start < bytes.length; start += bytesPerLine) {
    const line = bytes.toString("latin1", start, start + bytesPerLine);
    const octal = (byte: string): string => "\\" + byte.charCodeAt(0).toString(8).padStart(3, "0");
    lines.push(`"${line.replace(/[^ -~]|["?\\]/g, octal)}"`);
  }
  return `std::string_view(${lines.join("\n")}, ${String(bytes.length)})`;
}

function fileEntry(root: string, path: string): string {
  const contentType = contentTypes[extname(path)];
  if (!contentType) throw new Error(`${path} has no content type in vite/embed.ts`);

  const plain = readFileSync(join(root, path));
  const digest = createHash("sha256").update(plain).digest("hex").slice(0, 16);
  const compressed = [gzipSync(plain, { level: 9 }), brotliCompressSync(plain)].map((form) =>
    form.length < plain.length * 0.95 ? form : Buffer.alloc(0),
  );
  const forms = [plain, ...compressed].map(literal).join(",\n");
  return `{"${path}", "${contentType}", "${digest}",\n${forms}}`;
}

function source(root: string): string {
  const routes = Object.values(patterns).map((pattern) => `"${pattern}"`);
  const files = filesIn(root).filter((path) => path !== page);
  return `// Written by client-web/vite/embed.ts.
#include "sebaris/site/bundle.hpp"

const sebaris::site::Bundle& sebaris::site::embedded_bundle() {
static constexpr std::string_view routes[] = {${routes.join(", ")}};
static constexpr File files[] = {${files.map((path) => fileEntry(root, path)).join(",\n")}};
static constexpr Bundle bundle{${literal(readFileSync(join(root, page)))}, routes, files};
return bundle;
}
`;
}

export function embed(target: string): Plugin {
  return {
    name: "embed",
    writeBundle({ dir }): void {
      if (dir) writeFileSync(target, source(dir));
    },
  };
}
