// How an import is going, and what came of it.
import type { JSX } from "preact";

import { numberText } from "../../../i18n/wording";
import { t } from "../../../i18n/words";
import { Button } from "../../../ui/controls";
import { Waiting } from "../../../ui/loading";
import { EncodingChoice } from "../../records/EncodingChoice";
import { problemText } from "../../records/problems";
import { type FileProblems, importAgain, isImporting, progress, type Report } from "./importing";

export function ImportProgress(): JSX.Element | null {
  if (!progress.value) return isImporting.value ? <Waiting text={t("search.storing")} /> : null;

  const { file, share, games, cancel } = progress.value;
  const words = t("search.reading", { name: file.name });
  return (
    <div class="import-progress">
      <span class="spinner" />
      <div>
        <p role="status">{words}</p>
        {games > 0 && <small>{t("search.readSoFar", { games: numberText(games) })}</small>}
        {share !== undefined && <progress value={share} aria-label={words} />}
      </div>
      <Button onClick={cancel}>{t("action.cancel")}</Button>
    </div>
  );
}

interface ListProps {
  title: string;
  problems: FileProblems;
  namesFiles: boolean;
  isGrave?: boolean;
}

function ProblemList({ title, problems, namesFiles, isGrave }: ListProps): JSX.Element | null {
  const { count, first } = problems;
  if (count === 0) return null;

  return (
    <details class={isGrave ? "note error" : "note"} open={isGrave}>
      <summary>{`${title} (${numberText(count)})`}</summary>
      <ul class="problems" tabIndex={0} aria-label={title}>
        {first.map((problem) => (
          <li>
            {namesFiles && <strong>{problem.file.name}: </strong>}
            {problemText(problem)}
          </li>
        ))}
        {count > first.length && (
          <li>{t("search.moreProblems", { count: count - first.length })}</li>
        )}
      </ul>
    </details>
  );
}

export function ImportProblems({ report }: { report: Report }): JSX.Element {
  const { files, misread, encoding, errors, warnings } = report;
  const [previewed] = misread;
  const namesFiles = files.length > 1;

  return (
    <>
      <ProblemList title={t("search.errors")} problems={errors} namesFiles={namesFiles} isGrave />
      <ProblemList title={t("search.warnings")} problems={warnings} namesFiles={namesFiles} />
      {previewed && (
        <EncodingChoice
          file={previewed}
          reading={{ games: [], errors: errors.first, warnings: warnings.first }}
          value={encoding}
          onChange={(chosen) => importAgain(report, chosen)}
        />
      )}
    </>
  );
}
