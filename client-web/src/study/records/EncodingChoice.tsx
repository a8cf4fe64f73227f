// Choosing a file's encoding, with a preview of its text.
import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";

import { t } from "../../i18n/words";
import { previewCharacters, previewSearchBytes } from "../../limits";
import { Labelled } from "../../ui/Labelled";
import type { Problem, Reading } from "./reading";

/** The browser's names for them, and what each is used to write. */
const encodings = [
  ["UTF-8", "unicode"],
  ["UTF-16LE", "unicode"],
  ["UTF-16BE", "unicode"],
  ["GB18030", "simplified_chinese"],
  ["Big5", "traditional_chinese"],
  ["Shift_JIS", "japanese"],
  ["EUC-JP", "japanese"],
  ["EUC-KR", "korean"],
  ["windows-1252", "western"],
  ["windows-1250", "central_european"],
  ["ISO-8859-2", "central_european"],
  ["windows-1257", "baltic"],
  ["windows-1251", "cyrillic"],
  ["KOI8-R", "cyrillic"],
  ["windows-1254", "turkish"],
  ["windows-1256", "arabic"],
  ["windows-1258", "vietnamese"],
] as const;

const beyondAscii = /[\u0080-\uffff]/;

export function isEncodingProblem({ cause }: Problem): boolean {
  return cause === "not_decoded" || cause === "moves_in_doubt";
}

/** The encoding that some of a file's text was not valid in, if there is one. */
function failedEncoding({ errors, warnings }: Reading): string | null {
  return [...warnings, ...errors].find(isEncodingProblem)?.text ?? null;
}

/** A wrong encoding may also garble names with no warning, which only a person can see. */
export function mayBeMisread(reading: Reading): boolean {
  return (
    failedEncoding(reading) !== null ||
    reading.games.some(({ black, white, event }) => beyondAscii.test([black, white, event].join()))
  );
}

/** The text from just before its first character beyond ASCII, where encodings begin to differ. */
async function previewOf(file: Blob, encoding: string): Promise<string> {
  const bytes = await file.slice(0, previewSearchBytes).arrayBuffer();
  const text = new TextDecoder(encoding).decode(bytes);
  const start = Math.max(text.search(beyondAscii) - previewCharacters / 4, 0);
  return text.slice(start, start + previewCharacters);
}

function Preview({ file, encoding }: { file: Blob; encoding: string }): JSX.Element {
  const [text, setText] = useState("");
  useEffect(() => {
    let isWanted = true;
    // If the file cannot be read any more, its card says so.
    void previewOf(file, encoding)
      .catch(() => "")
      .then((preview) => isWanted && setText(preview));
    return () => (isWanted = false);
  }, [file, encoding]);

  return (
    <output class="preview" aria-label={t("encoding.preview")}>
      {text}
    </output>
  );
}

interface Props {
  file: Blob;
  reading?: Reading;
  /** Empty if it is left to the file. */
  value: string;
  onChange: (encoding: string) => void;
}

export function EncodingChoice({ file, reading, value, onChange }: Props): JSX.Element {
  const id = useId();
  const previewed = value || (reading && failedEncoding(reading));

  return (
    <Labelled id={id} label={t("encoding.label")}>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        <option value="">{t("encoding.declared")}</option>
        {encodings.map(([name, script]) => (
          <option value={name}>{`${t(`script.${script}`)} (${name})`}</option>
        ))}
      </select>
      {previewed && <Preview file={file} encoding={previewed} />}
    </Labelled>
  );
}
