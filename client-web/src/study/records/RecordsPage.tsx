// Opening record files: their games, and all that was wrong with them.
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { stonesOf } from "../../board/geometry";
import { Picture } from "../../board/Picture";
import { numberText, openingName, variantText } from "../../i18n/wording";
import { explain, t } from "../../i18n/words";
import { pageSize } from "../../limits";
import { analysisLink, reviewLink } from "../../positions/links";
import { type Rule, rules } from "../../terms";
import { Button, Segments } from "../../ui/controls";
import { Field } from "../../ui/Form";
import { Waiting } from "../../ui/loading";
import { Card, Page } from "../../ui/Page";
import { positionFrom } from "../analysis/tree";
import { EncodingChoice, mayBeMisread } from "./EncodingChoice";
import type { Listing, Opened } from "./opened";
import { leftAt, opened, openFiles, openText, readAgain, useRecordDrops } from "./opened";
import { Downloads, PasteField } from "./parts";
import { problemText } from "./problems";
import type { GameRecord, Problem, Reading } from "./reading";

interface ListProps<Item> {
  items: Item[];
  look: string;
  /** How many are listed, if that must outlast the list. */
  shown?: Signal<number>;
  children: (item: Item) => ComponentChildren;
}

/** A file may hold a million games, or as many problems. */
function LongList<Item>(props: ListProps<Item>): JSX.Element | null {
  const ownCount = useSignal(pageSize);
  const { items, look, shown = ownCount, children } = props;
  if (items.length === 0) return null;

  return (
    <>
      <ul class={look}>{items.slice(0, shown.value).map(children)}</ul>
      {items.length > shown.value && (
        <Button look="quiet" onClick={() => (shown.value *= 2)}>
          {t("action.more")} ({numberText(items.length - shown.value)})
        </Button>
      )}
    </>
  );
}

function namesIn({ black, white }: GameRecord): string {
  return `${black ?? t("color.black")} – ${white ?? t("color.white")}`;
}

function RecordRow({ record, usualRule }: { record: GameRecord; usualRule: Rule }): JSX.Element {
  const { size, moves, result, event, date } = record;
  const game = { choices: [], ...record, rule: record.rule ?? usualRule, own: [] };
  const verdict =
    result &&
    (result === "draw" ? t("result.draw") : t("result.wins", { color: t(`color.${result}`) }));
  const length = t("count.moves", { count: moves.length });
  const facts = [
    verdict,
    length,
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
        <a class="button" href={analysisLink(positionFrom(record, usualRule))}>
          {t("study.analyse")}
        </a>
      </span>
    </li>
  );
}

function Games({ games, listing }: { games: GameRecord[]; listing: Listing }): JSX.Element {
  const usualRule = listing.usualRule.value;
  const sought = listing.sought.value;
  const seek = (text: string): void => {
    listing.sought.value = text;
    listing.shown.value = pageSize;
  };
  const isFound = (game: GameRecord): boolean =>
    `${namesIn(game)} ${game.event ?? ""}`.toLowerCase().includes(sought.trim().toLowerCase());
  const found = sought ? games.filter(isFound) : games;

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
        {(record) => <RecordRow record={record} usualRule={usualRule} />}
      </LongList>
      {found.length > 0 && <Downloads games={found} usualRule={usualRule} />}
    </>
  );
}

function Contents({
  games,
  errors,
  warnings,
  listing,
}: Reading & { listing: Listing }): JSX.Element {
  const line = (problem: Problem): JSX.Element => <li>{problemText(problem)}</li>;
  return (
    <>
      <LongList items={errors} look="note error problems">
        {line}
      </LongList>
      <LongList items={warnings} look="note problems">
        {line}
      </LongList>
      {games.length > 0 && <Games games={games} listing={listing} />}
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
      {reading && <Contents {...reading} listing={entry.listing} />}
    </Card>
  );
}

export function RecordsPage(): JSX.Element {
  const isHovering = useRecordDrops();
  const chooser = useRef<HTMLInputElement>(null);
  const results = useRef<HTMLDivElement>(null);
  const isRead = opened.value.some(({ reading }) => reading);
  useEffect(() => {
    if (leftAt.value !== null) scrollTo(0, leftAt.value);
    // On a phone they begin below the screen's edge.
    else if (isRead) results.current?.scrollIntoView({ block: "nearest" });
  }, [isRead]);

  const choose = ({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void => {
    const files = [...(currentTarget.files ?? [])];
    // The same file may be chosen again, once it is mended.
    currentTarget.value = "";
    if (files.length > 0) void openFiles(files);
  };

  return (
    <Page title={t("page.records")}>
      <div class="card columns">
        <div class={isHovering ? "drop hovering" : "drop"}>
          <Button look="primary" icon="file" onClick={() => chooser.current?.click()}>
            {t("records.open")}
          </Button>
          <small>{t("records.drop")}</small>
          <input ref={chooser} type="file" multiple hidden onChange={choose} />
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
