// Opening record files: their games, and all that was wrong with them.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { stonesOf } from "../../board/geometry";
import { Picture } from "../../board/Picture";
import { openingName, variantText } from "../../i18n/wording";
import { explain, t } from "../../i18n/words";
import { pageSize } from "../../limits";
import { analysisLink, reviewLink } from "../../positions/links";
import { type Rule, rules } from "../../terms";
import { Button, Segments } from "../../ui/controls";
import { Field } from "../../ui/Form";
import { Waiting } from "../../ui/loading";
import { LongList } from "../../ui/LongList";
import { attempt } from "../../ui/notices";
import { Card, Page } from "../../ui/Page";
import { openAsStudy } from "./as-study";
import { EncodingChoice, mayBeMisread } from "./EncodingChoice";
import { writeFrom } from "./files";
import type { Opened } from "./opened";
import { leftAt, opened, openText, readAgain, useRecordDrops } from "./opened";
import { Downloads, OpenFileButton, PasteField } from "./parts";
import { positionFrom } from "./positions";
import { problemText } from "./problems";
import type { Format, GameRecord, Problem, Reading, Written } from "./reading";

function namesIn({ black, white }: GameRecord): string {
  return `${black ?? t("color.black")} – ${white ?? t("color.white")}`;
}

interface RowProps {
  record: GameRecord;
  usualRule: Rule;
  /** For a record that has more than a link could hold. */
  onStudy: () => void;
}

function RecordRow({ record, usualRule, onStudy }: RowProps): JSX.Element {
  const { size, moves, result, event, date, lines } = record;
  const game = { choices: [], ...record, rule: record.rule ?? usualRule, own: [] };
  const verdict =
    result &&
    (result === "draw" ? t("result.draw") : t("result.wins", { color: t(`color.${result}`) }));
  const length = t("count.moves", { count: moves.length });
  const facts = [
    verdict,
    length,
    lines && lines > 1 && t("records.lines", { count: lines }),
    variantText(game),
    openingName(game),
    `${size}×${size}`,
    event,
    date,
  ];

  return (
    <li class="row record">
      <Picture size={size} stones={stonesOf(moves)} />
      <div>
        <strong>{namesIn(record)}</strong>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </div>
      <span class="buttons fill" onClick={() => (leftAt.value = scrollY)}>
        <a class="button" href={reviewLink(game)}>
          {t("page.review")}
        </a>
        {lines ? (
          <Button onClick={onStudy}>{t("study.analyse")}</Button>
        ) : (
          <a class="button" href={analysisLink(positionFrom(record, usualRule))}>
            {t("study.analyse")}
          </a>
        )}
      </span>
    </li>
  );
}

function Games({ games, entry }: { games: GameRecord[]; entry: Opened }): JSX.Element {
  const { file, encoding = "", listing } = entry;
  const usualRule = listing.usualRule.value;
  const sought = listing.sought.value;
  const seek = (text: string): void => {
    listing.sought.value = text;
    listing.shown.value = pageSize;
  };
  const isFound = (game: GameRecord): boolean =>
    `${namesIn(game)} ${game.event ?? ""}`.toLowerCase().includes(sought.trim().toLowerCase());
  const found = sought ? games.filter(isFound) : games;
  const write = (format: Format): Promise<Written> => {
    const numbers = games.flatMap((game, number) => (isFound(game) ? [number] : []));
    return writeFrom(file, encoding, numbers, usualRule, format);
  };
  const study = (record: GameRecord): void => {
    const isNamed = games.length > 1 && (record.black ?? record.white) !== null;
    attempt(openAsStudy(entry, games.indexOf(record), isNamed ? namesIn(record) : ""));
  };
  const areOneTree = games.length > 1 && games.every(({ size }) => size === games[0]?.size);

  return (
    <>
      {games.some(({ rule }) => rule === null) && (
        <Segments
          label={t("records.noRule")}
          options={rules}
          value={usualRule}
          wording={(rule) => t(`rule.${rule}`)}
          onChange={(rule) => (listing.usualRule.value = rule)}
        />
      )}
      {games.length > pageSize && (
        <Field
          type="search"
          label={t("records.search")}
          value={sought}
          onInput={({ currentTarget }) => seek(currentTarget.value)}
        />
      )}
      <LongList items={found} look="rows" shown={listing.shown}>
        {(record) => (
          <RecordRow record={record} usualRule={usualRule} onStudy={() => study(record)} />
        )}
      </LongList>
      {areOneTree && (
        <Button icon="book" onClick={() => attempt(openAsStudy(entry))}>
          {t("records.asOneStudy")}
        </Button>
      )}
      {found.length > 0 && <Downloads count={found.length} write={write} />}
    </>
  );
}

function Contents({ games, errors, warnings, entry }: Reading & { entry: Opened }): JSX.Element {
  const line = (problem: Problem): JSX.Element => <li>{problemText(problem)}</li>;
  return (
    <>
      <LongList items={errors} look="note error problems">
        {line}
      </LongList>
      <LongList items={warnings} look="note problems">
        {line}
      </LongList>
      {games.length > 0 && <Games games={games} entry={entry} />}
    </>
  );
}

function summaryOf({ job, reading, failure }: Opened): string {
  if (job) return t("records.reading");
  if (!reading) return explain(failure);

  const { games, errors } = reading;
  const lost = errors.length > 0 ? t("records.errors", { count: errors.length }) : "";
  return `${t("records.found", { count: games.length })} ${lost}`;
}

function OpenedCard({ entry }: { entry: Opened }): JSX.Element {
  const { file, encoding, job, reading } = entry;
  const isFile = file instanceof File;
  const offersEncodings = isFile && (encoding !== undefined || (reading && mayBeMisread(reading)));

  return (
    <Card title={isFile ? file.name : t("records.pasted")}>
      {offersEncodings && (
        <EncodingChoice
          file={file}
          reading={reading}
          value={encoding ?? ""}
          onChange={(chosen) => void readAgain(entry, chosen)}
        />
      )}
      {job ? <Waiting text={summaryOf(entry)} /> : <p>{summaryOf(entry)}</p>}
      {reading && <Contents {...reading} entry={entry} />}
    </Card>
  );
}

export function RecordsPage(): JSX.Element {
  const isHovering = useRecordDrops();
  const results = useRef<HTMLDivElement>(null);
  const isRead = opened.value.some(({ reading }) => reading);
  useEffect(() => {
    if (leftAt.value !== null) scrollTo(0, leftAt.value);
    // On a phone they begin below the screen's edge.
    else if (isRead) results.current?.scrollIntoView({ block: "nearest" });
  }, [isRead]);

  return (
    <Page title={t("page.records")}>
      <div class="card columns">
        <div class={isHovering ? "drop hovering" : "drop"}>
          <OpenFileButton />
          <small>{t("records.drop")}</small>
        </div>
        <PasteField onText={openText} />
      </div>
      <p class="unseen" role="status">
        {opened.value.map(summaryOf).join(" ")}
      </p>
      <div ref={results} class="stack">
        {opened.value.map((entry) => (
          <OpenedCard entry={entry} />
        ))}
      </div>
    </Page>
  );
}
