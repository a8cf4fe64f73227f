import type { JSX } from "preact";

import { t } from "../i18n/words";
import { setBlocked, useBlocks } from "../online/blocks";
import { Button } from "../ui/controls";
import { attempt } from "../ui/notices";

export function BlockButton({ name, look }: { name: string; look?: "quiet" }): JSX.Element {
  const blocks = useBlocks(name);
  const isBlocked = blocks.value?.includes(name) ?? false;

  return (
    <Button look={look} onClick={() => attempt(setBlocked(name, !isBlocked).then(blocks.reload))}>
      {t(isBlocked ? "player.unblock" : "player.block")}
    </Button>
  );
}
