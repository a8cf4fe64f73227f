// Opening a record file, pasting a record, and downloading one.
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";

import { saveFile } from "../../device/save-file";
import { t } from "../../i18n/words";
import { Button } from "../../ui/controls";
import { FileButton } from "../../ui/FileButton";
import { LongList } from "../../ui/LongList";
import { attempt } from "../../ui/notices";
import { openFiles } from "./opened";
import { problemText } from "./problems";
import { extensions, type Format, type Problem, type Written } from "./reading";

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

export function OpenFileButton(): JSX.Element {
  return (
    <FileButton look="primary" multiple onFiles={(files) => void openFiles(files)}>
      {t("records.open")}
    </FileButton>
  );
}

export interface DownloadsProps {
  /** Of games. */
  count?: number;
  /** The file's, without its extension. */
  name?: string | undefined;
  write: (format: Format) => Written | Promise<Written>;
}

function formatName(format: Format): string {
  if (format === "moves") return t("replay.moves");
  return format === "renlib" ? "RenLib" : format.toUpperCase();
}

export function Downloads({ count = 1, name = "sebaris", write }: DownloadsProps): JSX.Element {
  const id = useId();
  const [isWriting, setWriting] = useState(false);
  const [losses, setLosses] = useState<Problem[]>([]);
  const download = async (format: Format): Promise<void> => {
    setWriting(true);
    setLosses([]);
    try {
      const written = await write(format);
      saveFile(written.file, `${name}.${extensions[format]}`);
      setLosses(written.losses);
    } finally {
      setWriting(false);
    }
  };

  return (
    <div class="field" role="group" aria-labelledby={id}>
      <span id={id} class="label">
        {t("records.download", { count })}
      </span>
      <div class="buttons fill">
        {(Object.keys(extensions) as Format[]).map((format) => (
          <Button disabled={isWriting} onClick={() => attempt(download(format))}>
            {formatName(format)}
          </Button>
        ))}
      </div>
      <div role="status">
        <LongList items={losses} look="note problems">
          {(loss) => <li>{problemText(loss)}</li>}
        </LongList>
      </div>
    </div>
  );
}
