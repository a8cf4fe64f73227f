// An account's name, which leads to all that can be done to it.
import type { JSX } from "preact";

import { playerText } from "../../i18n/wording";
import { pathTo } from "../../navigation/paths";

/** A report outlasts the account that it is about, and then names it like `Deleted~ben`. */
export function isDeleted(name: string): boolean {
  return name.startsWith("Deleted~");
}

export function AccountLink({ name }: { name: string }): JSX.Element {
  if (isDeleted(name)) return <>{playerText(name)}</>;
  return <a href={pathTo("adminAccount", name)}>{playerText(name)}</a>;
}
