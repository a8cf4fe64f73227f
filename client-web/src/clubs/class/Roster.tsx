// Making pupils from pasted names or a roster file, after a look at what the server reads in it.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import type { Pupil, Pupils, RosterProblem } from "../../api/messages";
import { request } from "../../api/rest";
import { explain, t, tOr } from "../../i18n/words";
import { largestRosterBytes } from "../../limits";
import { navigate } from "../../navigation/router";
import { account } from "../../online/session";
import { codeOf, Refusal } from "../../refusal";
import { EncodingChoice } from "../../study/records/EncodingChoice";
import { Button } from "../../ui/controls";
import { FileButton } from "../../ui/FileButton";
import { Waiting } from "../../ui/loading";
import { attempt } from "../../ui/notices";
import { Card } from "../../ui/Page";
import { TextArea } from "../../ui/TextArea";
import type { ClubProps } from "../parts";
import { clubRoute } from "../requests";
import { linkToView } from "../views";
import { heldInMemory } from "./memory";
import { type Source, RosterPreview } from "./RosterPreview";

interface Reading {
  source: Source;
  pupils?: Pupil[];
  failure?: unknown;
}

/** Names that have been typed or pasted, until their accounts are made. */
const drafts = heldInMemory<string>();

export function keepDraft(id: string, text: string): void {
  drafts.value = { ...drafts.value, [id]: text };
}

async function preview(id: string, { bytes, encoding }: Source): Promise<Pupil[]> {
  // The server may hang up on a body that is too large, before its refusal is read.
  if (bytes.size > largestRosterBytes) throw new Refusal("roster_too_large");

  const options = { token: account.value?.token, body: bytes, query: { preview: true, encoding } };
  return (await request<Pupils>("POST", clubRoute(id, "pupils"), options)).pupils;
}

/** A copy, so that what is sent is what was previewed, even if the file is saved again. */
async function sourceOf(file: File): Promise<Source> {
  const bytes = await file.slice(0, largestRosterBytes + 1).arrayBuffer();
  return { bytes: new Blob([bytes]), fileName: file.name };
}

function failureText(failure: unknown): string {
  if (!(failure instanceof Refusal && "cause" in failure.problem)) return explain(failure);

  const { line, cause } = failure.problem as RosterProblem;
  const words = tOr(`roster.cause.${cause}`, "");
  if (!words) return failure.message;
  return cause === "empty" || cause === "not_text"
    ? words
    : t("roster.refused", { line, cause: words });
}

interface EntryProps {
  id: string;
  onSource: (source: Source | null) => void;
}

function Entry({ id, onSource }: EntryProps): JSX.Element {
  const text = drafts.value[id] ?? "";

  const type = ({ currentTarget }: JSX.TargetedEvent<HTMLTextAreaElement>): void => {
    keepDraft(id, currentTarget.value);
    onSource(null);
  };

  return (
    <Card title={t("roster.title")}>
      <TextArea
        label={t("roster.paste")}
        hint={t("roster.paste.hint")}
        rows={6}
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={type}
      />
      <div class="buttons fill">
        <Button look="primary" onClick={() => onSource({ bytes: new Blob([text]) })}>
          {t("roster.preview")}
        </Button>
        <FileButton onFiles={([file]) => attempt(sourceOf(file).then(onSource))}>
          {t("roster.open")}
        </FileButton>
      </div>
      <small>{t("roster.open.hint")}</small>
    </Card>
  );
}

export function Roster({ club, onChange }: ClubProps): JSX.Element {
  const [reading, setReading] = useState<Reading | null>(null);
  const outcome = useRef<HTMLDivElement>(null);
  // On a phone it begins below the screen's edge.
  useEffect(() => outcome.current?.scrollIntoView({ block: "start" }), [reading]);

  const read = (source: Source | null): void => {
    setReading(source && { source });
    if (!source) return;

    const settle = (result: Partial<Reading>): void =>
      setReading((now) => (now?.source === source ? { source, ...result } : now));
    preview(club.id, source).then(
      (pupils) => settle({ pupils }),
      (failure: unknown) => settle({ failure }),
    );
  };

  const showCards = (): void => {
    keepDraft(club.id, "");
    onChange();
    // A teacher who has gone elsewhere meanwhile finds a note about them on the class's page.
    if (outcome.current) navigate(linkToView(club, "cards"), { replace: true });
  };

  const show = ({ source, pupils, failure }: Reading): JSX.Element => (
    <Card title={source.fileName ?? t("roster.pasted")}>
      {failure !== undefined && (
        <p class="note error" role="alert">
          {failureText(failure)}
        </p>
      )}
      {codeOf(failure) === "unreachable" && (
        <Button onClick={() => read(source)}>{t("action.retry")}</Button>
      )}
      {("encoding" in source || codeOf(failure) === "encoding_required") && (
        <EncodingChoice
          file={source.bytes}
          value={source.encoding ?? ""}
          onChange={(encoding) => read({ ...source, encoding: encoding || undefined })}
        />
      )}
      {pupils && <RosterPreview club={club} source={source} pupils={pupils} onMade={showCards} />}
      {!pupils && failure === undefined && <Waiting />}
    </Card>
  );

  return (
    <div class="columns">
      <Entry id={club.id} onSource={read} />
      {reading && <div ref={outcome}>{show(reading)}</div>}
    </div>
  );
}
