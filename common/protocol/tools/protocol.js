// What the program `describe_protocol` says of the protocol.
import { execFileSync } from "node:child_process";

/** Gives `{version, openapi, asyncapi, structs}`. */
export function protocolFrom(program) {
  const printed = JSON.parse(execFileSync(program, { encoding: "utf8", maxBuffer: Infinity }));
  const [openapi, asyncapi] = [printed.openapi, printed.asyncapi].map((text) => JSON.parse(text));
  return { ...printed, openapi, asyncapi };
}
