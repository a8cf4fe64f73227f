// What the records module asks of the browser, as wasm/records.cpp describes.
import type { Host } from "../../engine/module";
import { Refusal } from "../../refusal";
import { flattened } from "./xml";

function decoderOf(label: string): TextDecoder | null {
  try {
    return new TextDecoder(label);
  } catch {
    return null;
  }
}

/** Each browser has its own words for a buffer or a string that it cannot make. */
export function isOutOfMemory(error: unknown): boolean {
  return error instanceof RangeError || /out of memory|allocation/i.test(String(error));
}

/** `onFile` gets each file that the module writes, and `onCount` an import's progress. */
export function recordsHost(onFile: (file: Blob) => void, onCount?: (games: number) => void): Host {
  let answer = new Uint8Array();
  const hold = (text: string | null): number => {
    answer = new TextEncoder().encode(text ?? "");
    return text === null ? -1 : answer.length;
  };

  return (view) => {
    const textAt = (address: number, size: number): string =>
      new TextDecoder().decode(view(address, size));

    return {
      decode: (address: number, size: number, label: number, labelSize: number) =>
        hold(decoderOf(textAt(label, labelSize))?.decode(view(address, size)) ?? null),
      parse_xml: (address: number, size: number) => hold(flattened(textAt(address, size))),
      collect: (address: number) => view(address).set(answer),
      deliver: (address: number, size: number) => onFile(new Blob([view(address, size).slice()])),
      count_games: (games: number) => onCount?.(games),
      out_of_memory: () => {
        throw new Refusal("out_of_memory");
      },
    };
  };
}
