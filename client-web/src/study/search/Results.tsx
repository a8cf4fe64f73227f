// What one source of games has for the position on the board.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { Stored } from "../../device/stored";
import { positionText } from "../../engine/module";
import { numberText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import type { Move } from "../../terms";
import { Switch } from "../../ui/controls";
import { Loaded } from "../../ui/loading";
import type { PanelProps } from "../analysis/panel";
import { FoundGames } from "./FoundGames";
import { Replies, replyMarks } from "./Replies";
import type { Findings, Query, Source } from "./sources/source";

const anyRule = new Stored("search-any-rule", false, (found) => typeof found === "boolean");

interface Outcome {
  source: Source;
  query: Query;
  /** Different for each outcome. */
  number: number;
  value?: Findings;
  failure?: unknown;
}

let searches = 0;

function keyOf({ position, isAnyRule }: Query): string {
  return `${String(isAnyRule)} ${positionText(position)}`;
}

/** The latest outcome, which is of an earlier query while this one is under way. */
function useOutcome(source: Source, query: Query): Outcome | null {
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  useLayoutEffect(() => {
    const wanted = new AbortController();
    const settle = (result: Pick<Outcome, "value" | "failure">): void => {
      if (!wanted.signal.aborted) setOutcome({ source, query, number: ++searches, ...result });
    };
    source(query, wanted.signal).then(
      (value) => settle({ value }),
      (failure: unknown) => settle({ failure }),
    );
    return () => wanted.abort();
  }, [source, keyOf(query)]);

  return outcome;
}

function RuleSwitch({ underOtherRules: count }: Findings): JSX.Element | null {
  if (count === 0 && !anyRule.value) return null;
  return (
    <Switch
      label={t("search.anyRule")}
      hint={count ? t("search.moreGames", { count, games: numberText(count) }) : undefined}
      checked={anyRule.value}
      onChange={(isOn) => (anyRule.value = isOn)}
    />
  );
}

interface Props extends PanelProps {
  source: Source;
  onRetry: () => void;
}

export function Results({ source, position, onPlay, onMarks, onRetry }: Props): JSX.Element {
  const query = { position, isAnyRule: anyRule.value };
  const outcome = useOutcome(source, query);
  // The last answer stays in sight meanwhile, so that the list does not flicker at each move.
  const isStale = outcome?.source !== source || keyOf(outcome.query) !== keyOf(query);
  const play = (line: Move[]): void => {
    if (!isStale) onPlay(line);
  };

  const replies = isStale ? undefined : outcome.value?.replies;
  useLayoutEffect(() => {
    if (!replies) return;
    onMarks(replyMarks(replies));
    return () => onMarks([]);
  }, [replies]);

  const show = (findings: Findings): JSX.Element => {
    const { games: count, caveat, list } = findings;
    const games = numberText(count);
    return (
      <>
        <p role="status">{count > 0 ? t("search.reached", { count, games }) : t("search.none")}</p>
        <Replies replies={findings.replies} onPlay={(move) => play([move])} />
        <RuleSwitch {...findings} />
        {caveat && <p class="note">{caveat}</p>}
        {count > 0 && outcome && (
          <FoundGames
            key={outcome.number}
            position={outcome.query.position}
            list={list}
            onPlay={play}
          />
        )}
      </>
    );
  };
  const failure = isStale ? undefined : outcome.failure;
  return (
    <div class="findings" aria-busy={isStale}>
      <Loaded from={{ value: outcome?.value, failure, reload: onRetry }}>{show}</Loaded>
    </div>
  );
}
