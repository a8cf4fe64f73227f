// Pasting or dropping a record onto the analysis board.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { t } from "../../i18n/words";
import { navigate } from "../../navigation/router";
import { analysisLink } from "../../positions/links";
import type { Rule } from "../../terms";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { attempt } from "../../ui/notices";
import { readRecords } from "../records/files";
import { followPastedLink, openText, useRecordDrops } from "../records/opened";
import { PasteField } from "../records/parts";
import { positionFrom } from "../records/positions";

/** One plain game goes straight onto the board. Anything else needs the page of record files. */
async function paste(text: string, usualRule: Rule): Promise<void> {
  if (followPastedLink(text)) return;

  const { games, errors, warnings } = await readRecords(new Blob([text]));
  const [game] = games;
  if (!game || game.lines || games.length + errors.length + warnings.length > 1) openText(text);
  else navigate(analysisLink(positionFrom(game, usualRule)));
}

export function PasteButton({ usualRule }: { usualRule: Rule }): JSX.Element {
  const [isPasting, setPasting] = useState(false);
  const take = (text: string): void => attempt(paste(text, usualRule));
  useRecordDrops(take);

  return (
    <>
      <Button icon="file" onClick={() => setPasting(true)}>
        {t("analysis.paste")}
      </Button>
      {isPasting && (
        <Dialog title={t("analysis.paste")} onClose={() => setPasting(false)}>
          <PasteField onText={take} />
        </Dialog>
      )}
    </>
  );
}
