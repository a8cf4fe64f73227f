// An account's name, which leads to all that can be done to it.
import type { JSX } from "preact";

import { playerText } from "../../i18n/wording";
import { pathTo } from "../../navigation/paths";

export function AccountLink({ name }: { name: string }): JSX.Element {
  return <a href={pathTo("adminAccount", name)}>{playerText(name)}</a>;
}
