// What the records module asks of the browser, as wasm/records.cpp describes.
import type { Host } from "../../engine/module";

function decoded(bytes: Uint8Array, label: string): string | null {
  try {
    return new TextDecoder(label).decode(bytes);
  } catch {
    return null;
  }
}

function textOf(element: Element): string {
  let text = "";
  for (let node = element.firstChild; node; node = node.nextSibling) {
    if (node instanceof Text) text += node.data;
  }
  return text;
}

/** With no recursion, since a file may nest deeper than the stack allows. */
function flattened(xml: string): string | null {
  const parsed = new DOMParser().parseFromString(xml, "application/xml");
  if (parsed.querySelector("parsererror")) return null;

  const rows: string[] = [];
  const pending: [Element | null, number][] = [[parsed.documentElement, 0]];
  for (let top = pending.pop(); top; top = pending.pop()) {
    const [element, depth] = top;
    if (!element) continue;

    const { tagName, attributes } = element;
    const pairs = [...attributes].flatMap(({ name, value }) => [name, value]);
    rows.push([depth, tagName, textOf(element), attributes.length, ...pairs, ""].join("\0"));
    pending.push([element.nextElementSibling, depth], [element.firstElementChild, depth + 1]);
  }
  return rows.join("");
}

/** `onFile` gets each file that the module writes. */
export function recordsHost(onFile?: (file: Blob) => void): Host {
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
        hold(decoded(view(address, size), textAt(label, labelSize))),
      parse_xml: (address: number, size: number) => hold(flattened(textAt(address, size))),
      collect: (address: number) => view(address).set(answer),
      deliver: (address: number, size: number) => onFile?.(new Blob([view(address, size).slice()])),
    };
  };
}
