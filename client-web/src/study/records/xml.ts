// XML for the records module, in the form that wasm/records.cpp describes. A worker has no parser.
import { parseXml, XmlElement, XmlError, XmlText } from "@rgrove/parse-xml";

const encoder = new TextEncoder();

/** One element, deeper than any limit. */
const tooDeep = [2 ** 30, 0, "", "", 0, ""].join("\0");

/** Gives the offset in UTF-8 of each index into `text`. They must be asked for in rising order. */
function byteCounter(text: string): (index: number) => number {
  let counted = 0;
  let bytes = 0;
  return (index) => {
    const part = text.slice(counted, index);
    bytes += /[\u0080-\uffff]/.test(part) ? encoder.encode(part).length : part.length;
    counted = index;
    return bytes;
  };
}

/** The parser places a fault by counting code points. */
function offsetOf({ pos }: XmlError, xml: string): number {
  let index = 0;
  for (let left = pos; left > 0; left--) index += (xml.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
  return byteCounter(xml)(index);
}

function rowsOf(root: XmlElement, xml: string): string[] {
  const offsetAt = byteCounter(xml);
  const rows: string[] = [];
  const visit = ({ name, attributes, children, start }: XmlElement, depth: number): void => {
    const text = children.map((child) => (child instanceof XmlText ? child.text : "")).join("");
    const pairs = Object.entries(attributes);
    rows.push([depth, offsetAt(start), name, text, pairs.length, ...pairs.flat(), ""].join("\0"));
    for (const child of children) if (child instanceof XmlElement) visit(child, depth + 1);
  };
  visit(root, 0);
  return rows;
}

/** People write a bare `&`, which pugixml lets pass. This stands in for it, and is as long. */
const bareAmpersand = "\x7f";

export function flattened(written: string): string {
  const xml = written.replace(/&(?!(amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)/g, bareAmpersand);
  try {
    const { root } = parseXml(xml, { includeOffsets: true });
    return root ? rowsOf(root, xml).join("").replaceAll(bareAmpersand, "&") : "!0";
  } catch (error) {
    if (error instanceof XmlError) return `!${String(offsetOf(error, xml))}`;
    // The stack has overflowed, which Firefox calls an InternalError.
    if (error instanceof Error && /stack|recursion/.test(error.message)) return tooDeep;
    throw error;
  }
}
