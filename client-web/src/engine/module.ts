// Calls into a WebAssembly module the way wasm/bridge.hpp describes.
import { Refusal } from "../refusal";
import { type Decisions, type Game, type Position, usualSize } from "../terms";

interface Runtime {
  memory: WebAssembly.Memory;
  malloc: (size: number) => number;
  free: (address: number) => void;
  _initialize: () => void;
}

/** Calls an export and returns its JSON. An `{error}` is thrown as a `Refusal`. */
export type Call = (name: string, ...parameters: (string | number | Uint8Array)[]) => unknown;

/** Makes a module's own imports. `view` shows its memory, until that next grows. */
export type Host = (
  view: (address: number, size?: number) => Uint8Array,
) => WebAssembly.ModuleImports;

export function decisionsText({
  choices = [],
  declared,
  proposed = [],
}: Partial<Decisions>): string {
  return [...choices, declared, proposed.join("")].filter(Boolean).join();
}

export function gameText(game: Game): string {
  const { rule, opening, size = usualSize, moves } = game;
  return [rule, opening, size, decisionsText(game), ...moves].join(" ");
}

export function positionText({ rule, size, first, black, white, moves }: Position): string {
  return [rule, size, first, black.join(""), white.join(""), ...moves].join(" ");
}

/** The modules reach for the system only to report a fatal error, just before they trap. */
function noSystem(): WebAssembly.ModuleImports {
  const notSupported = 58;
  return new Proxy({}, { get: () => () => notSupported });
}

function writeText(runtime: Runtime, text: string | Uint8Array): number {
  const bytes = typeof text === "string" ? new TextEncoder().encode(`${text}\0`) : text;
  const address = runtime.malloc(bytes.length);
  new Uint8Array(runtime.memory.buffer).set(bytes, address);
  return address;
}

function readText(runtime: Runtime, address: number): string {
  const bytes = new Uint8Array(runtime.memory.buffer, address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

export async function instantiate(bytes: BufferSource, host?: Host): Promise<Call> {
  const imports = host?.((address, size) => new Uint8Array(runtime.memory.buffer, address, size));
  const { instance } = await WebAssembly.instantiate(bytes, {
    host: { now: () => performance.now(), ...imports },
    wasi_snapshot_preview1: noSystem(),
  });
  const runtime = instance.exports as unknown as Runtime;
  runtime._initialize();

  return (name, ...parameters) => {
    const exported = instance.exports[name] as (...numbers: number[]) => number;
    const numbers = parameters.map((it) => (typeof it === "number" ? it : writeText(runtime, it)));
    const answer = JSON.parse(readText(runtime, exported(...numbers))) as { error?: string } | null;
    numbers.filter((_, index) => typeof parameters[index] !== "number").forEach(runtime.free);

    if (answer?.error) throw new Refusal(answer.error);
    return answer;
  };
}

/** Fetches one of the app's own files. */
export async function fetchFile(url: string): Promise<Response> {
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) throw new Refusal("not_loaded");
  return response;
}

export async function load(url: string, host?: Host): Promise<Call> {
  return instantiate(await (await fetchFile(url)).arrayBuffer(), host);
}
