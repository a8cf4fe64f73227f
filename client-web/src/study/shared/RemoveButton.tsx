// Takes one's study off the server, after asking.
import type { JSX } from "preact";

import type { Study } from "../../api/messages";
import { t } from "../../i18n/words";
import { Form } from "../../ui/Form";
import { type Keeper, removeFromServer } from "./copies";
import { inTurn, sync } from "./sync";

interface Props {
  login: Keeper;
  /** The version that the player knows of. A later one is not removed. */
  study: Pick<Study, "id" | "version">;
  hasCopy: boolean;
  onRemoved?: () => void;
}

export function RemoveButton({ login, study, hasCopy, onRemoved }: Props): JSX.Element {
  const remove = async (): Promise<void> => {
    await inTurn(() => removeFromServer(login, study));
    onRemoved?.();
    await sync();
  };
  const warning = t(hasCopy ? "shared.remove.copy" : "shared.remove.last");
  return <Form action={t("shared.remove")} look="danger" warning={warning} onSubmit={remove} />;
}
