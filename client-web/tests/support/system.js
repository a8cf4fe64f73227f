// Programs that the tests take from the system.
import { existsSync } from "node:fs";
import path from "node:path";

/** The path of one of `names`. Debian keeps servers in a folder that only root's `PATH` has. */
export function findProgram(names, advice = `Install ${names[0]}.`) {
  const folders = [...(process.env.PATH ?? "").split(path.delimiter), "/usr/sbin"];
  const candidates = folders.flatMap((folder) => names.map((name) => path.resolve(folder, name)));
  const found = candidates.find(existsSync);
  if (!found) throw new Error(advice);
  return found;
}
