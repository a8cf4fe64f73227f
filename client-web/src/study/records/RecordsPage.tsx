// Opening record files: their games, and all that was wrong with them.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { stonesOf } from "../../board/geometry";
import { Picture } from "../../board/Picture";
import { numberText } from "../../i18n/wording";
import { explain, t, tOr } from "../../i18n/words";
import { pageSize } from "../../limits";
import { analysisLink, reviewLink } from "../../positions/links";
import { type Rule, rules, usualVariant } from "../../terms";
import { Button, Segments } from "../../ui/controls";
import { Field } from "../../ui/Form";
import { Waiting } from "../../ui/loading";
import { Card, Page } from "../../ui/Page";
import { positionFrom } from "../analysis/tree";
import { EncodingChoice, mayBeMisread } from "./EncodingChoice";
import { type Opened, opened, openFiles, openText, readAgain, useRecordDrops } from "./opened";
import { Downloads, PasteField } from "./parts";
import type { GameRecord, Problem, Reading } from "./reading";

function problemText({ cause, game, line, text, message }: Problem): string {
  const sentence = tOr(`cause.${cause}`, "", { text: text ?? "" });
  if (!sentence) return message;

  const place = [game && t("records.game", { game }), line && t("records.line", { line })];
  const said = [place.filter(Boolean).join(", "), sentence].filter(Boolean).join(": ");
  return `${said.charAt(0).toUpperCase()}${said.slice(1)}.`;
}

interface ListProps<Item> {
  items: Item[];
  look: string;
  children: (item: Item) => ComponentChildren;
}

/** A file may hold a million games, or as many problems. */
function LongList<Item>({ items, look, children }: ListProps<Item>): JSX.Element | null {
  const [shown, setShown] = useState(pageSize);
  if (items.length === 0) return null;

  return (
    <>
      <ul class={look}>{items.slice(0, shown).map(children)}</ul>
      {items.length > shown && (
        <Button look="quiet" onClick={() => setShown(shown * 2)}>
          {t("action.more")} ({numberText(items.length - shown)})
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
  const game = { ...record, rule: record.rule ?? usualRule, choices: [], own: [] };
  const verdict =
    result &&
    (result === "draw" ? t("result.draw") : t("result.wins", { color: t(`color.${result}`) }));
  const length = t("count.moves", { count: moves.length });
  const facts = [verdict, length, t(`rule.${game.rule}`), `${size}×${size}`, event, date];

  return (
    <li class="row record">
      <Picture size={size} stones={stonesOf(moves)} />
      <div>
        <strong>{namesIn(record)}</strong>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </div>
      <span class="buttons fill">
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

function Games({ games }: { games: GameRecord[] }): JSX.Element {
  const [usualRule, setUsualRule] = useState<Rule>(usualVariant.rule);
  const [sought, setSought] = useState("");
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
          onChange={setUsualRule}
        />
      )}
      {games.length > pageSize && (
        <Field
          type="search"
          label={t("records.search")}
          onInput={({ currentTarget }) => setSought(currentTarget.value)}
        />
      )}
      <LongList key={sought} items={found} look="rows">
        {(record) => <RecordRow record={record} usualRule={usualRule} />}
      </LongList>
      {found.length > 0 && <Downloads games={found} />}
    </>
  );
}

function Contents({ games, errors, warnings }: Reading): JSX.Element {
  const line = (problem: Problem): JSX.Element => <li>{problemText(problem)}</li>;
  return (
    <>
      <LongList items={errors} look="note error problems">
        {line}
      </LongList>
      <LongList items={warnings} look="note problems">
        {line}
      </LongList>
      {games.length > 0 && <Games games={games} />}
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
      {reading && <Contents {...reading} />}
    </Card>
  );
}

export function RecordsPage(): JSX.Element {
  const isHovering = useRecordDrops();
  const chooser = useRef<HTMLInputElement>(null);
  const results = useRef<HTMLDivElement>(null);
  const isRead = opened.value.some(({ reading }) => reading);
  // On a phone they begin below the screen's edge.
  useEffect(() => {
    if (isRead) results.current?.scrollIntoView({ block: "nearest" });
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
