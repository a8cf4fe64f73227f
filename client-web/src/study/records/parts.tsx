// Pasting a record, and downloading one.
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";

import { t } from "../../i18n/words";
import type { Rule } from "../../terms";
import { Button } from "../../ui/controls";
import { attempt } from "../../ui/notices";
import { downloadRecords } from "./files";
import { extensions, type Format, type GameRecord } from "./reading";

export function PasteField({ onText }: { onText: (text: string) => void }): JSX.Element {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);

  return (
    <div class="field">
      <label class="label" for={id}>
        {t("records.paste")}
      </label>
      <textarea
        id={id}
        ref={field}
        rows={3}
        placeholder="h8 i9 j10"
        autocapitalize="none"
        spellcheck={false}
      />
      <Button onClick={() => onText(field.current?.value ?? "")}>{t("records.read")}</Button>
    </div>
  );
}

interface DownloadsProps {
  games: GameRecord[];
  /** For the games that state no rule. */
  usualRule?: Rule;
}

export function Downloads({ games, usualRule }: DownloadsProps): JSX.Element {
  const id = useId();
  const [isWriting, setWriting] = useState(false);
  const download = (format: Format): void => {
    if (isWriting) return;
    setWriting(true);
    attempt(downloadRecords(games, format, usualRule).finally(() => setWriting(false)));
  };

  return (
    <div class="field" role="group" aria-labelledby={id}>
      <span id={id} class="label">
        {t("records.download", { count: games.length })}
      </span>
      <div class="buttons fill">
        {(Object.keys(extensions) as Format[]).map((format) => (
          <Button disabled={isWriting} onClick={() => download(format)}>
            {format === "moves" ? t("replay.moves") : format.toUpperCase()}
          </Button>
        ))}
      </div>
    </div>
  );
}
