// The buttons for an opening's decisions.
import type { JSX } from "preact";

import { range } from "../../board/geometry";
import { judge } from "../../engine/rules";
import { t } from "../../i18n/words";
import { type Choice, type Game, opposite, type Point } from "../../terms";
import { Button } from "../../ui/controls";
import type { Acting } from "./acting";

/** Where a player may swap, the words say which choice is the swap, and that is always second. */
function wordedChoices(game: Game): [choice: Choice, text: string][] {
  const due = judge(game);
  const maySwap = due.inOpening && (due.phase === "swap" || due.phase === "swap_or_propose");
  if (!maySwap) return due.openChoices.map((choice) => [choice, t(`choice.${choice}`)]);

  const other = opposite(due.turn);
  return [
    [due.turn, t("choice.keep", { color: t(`color.${due.turn}`) })],
    [other, t("choice.swap", { color: t(`color.${other}`) })],
  ];
}

function Choices({ game, act, setDraft }: Acting): JSX.Element {
  const { proposals } = judge(game);
  return (
    <div class="buttons fill">
      {wordedChoices(game).map(([choice, text]) => (
        <Button look="primary" onClick={() => act({ choice })}>
          {text}
        </Button>
      ))}
      {proposals > 0 && (
        <Button look="primary" onClick={() => setDraft([])}>
          {t("proposal.begin", { count: proposals })}
        </Button>
      )}
    </div>
  );
}

function Counts({ game, act }: Acting): JSX.Element {
  const counts = range(judge(game).mostDeclared).map((index) => index + 1);
  return (
    <div class="buttons fill counts">
      {counts.map((count) => (
        <Button
          look="primary"
          aria-label={t("choice.declare", { count })}
          onClick={() => act({ count })}
        >
          {count}
        </Button>
      ))}
    </div>
  );
}

function Proposing({ game, act, setDraft, points }: Acting & { points: Point[] }): JSX.Element {
  const { openChoices, proposals } = judge(game);
  return (
    <div class="question">
      <p>{t("proposal.count", { marked: points.length, count: proposals })}</p>
      {openChoices.length > 0 && (
        <Button onClick={() => setDraft(null)}>{t("action.cancel")}</Button>
      )}
      <Button look="primary" disabled={points.length < proposals} onClick={() => act({ points })}>
        {t("proposal.send")}
      </Button>
    </div>
  );
}

export function Decision(acting: Acting): JSX.Element {
  if (acting.draft) return <Proposing {...acting} points={acting.draft} />;
  return judge(acting.game).mostDeclared > 0 ? <Counts {...acting} /> : <Choices {...acting} />;
}
