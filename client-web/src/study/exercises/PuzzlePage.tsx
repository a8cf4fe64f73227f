// Finds the puzzle that an address asks for: the day's, the next rated one, or one of a set.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { t } from "../../i18n/words";
import { dailyPuzzle } from "../../local/daily-puzzle";
import { presentOwner } from "../../local/journals";
import { isProgressRead } from "../../local/progress";
import { pathTo } from "../../navigation/paths";
import { navigate } from "../../navigation/router";
import { Loaded, type Loading, useLoaded, Waiting } from "../../ui/loading";
import { DeadEnd } from "../../ui/Page";
import { PuzzleDesk } from "./PuzzleDesk";
import { type Picked, pickRatedPuzzle } from "./rated";
import { nextPuzzle, puzzleSets } from "./sets";

function DailyPuzzle(): JSX.Element {
  const goOn = (): void => navigate(pathTo("puzzle", "rated"));
  return (
    <Loaded from={useLoaded("", dailyPuzzle)}>
      {(puzzle) => (
        <PuzzleDesk key={puzzle.id} puzzle={puzzle} name={t("puzzle.daily")} onNext={goOn} />
      )}
    </Loaded>
  );
}

function RatedPuzzle({ onNext }: { onNext: () => void }): JSX.Element {
  // `useLoaded` loads again when the network comes back, which must not take the puzzle away.
  const picking: Loading<Picked | null> = useLoaded(
    "",
    async () => picking.value ?? pickRatedPuzzle(),
  );

  return (
    <Loaded from={picking}>
      {(picked) =>
        picked ? (
          <PuzzleDesk
            puzzle={picked.puzzle}
            name={t(picked.isRepeat ? "puzzle.repeat" : "puzzle.rated")}
            onNext={onNext}
            mustBeTried
          />
        ) : (
          <DeadEnd title={t("puzzle.allTried")} text={t("puzzle.allTriedText")} />
        )
      }
    </Loaded>
  );
}

function RatedPuzzles(): JSX.Element {
  const [round, setRound] = useState(0);
  return <RatedPuzzle key={`${presentOwner.value} ${round}`} onNext={() => setRound(round + 1)} />;
}

function SetPuzzle({ id }: { id: string }): JSX.Element {
  for (const { name, puzzles } of puzzleSets()) {
    const puzzle = puzzles.find((it) => it.id === id);
    if (!puzzle) continue;

    const place = t("study.place", { number: puzzles.indexOf(puzzle) + 1, count: puzzles.length });
    const goOn = (): void => {
      const next = nextPuzzle(puzzle);
      navigate(next ? pathTo("puzzle", next.id) : pathTo("puzzles"));
    };
    return <PuzzleDesk puzzle={puzzle} name={`${t(`grade.${name}`)} · ${place}`} onNext={goOn} />;
  }
  return <DeadEnd title={t("puzzle.missing")} text={t("puzzle.missingText")} />;
}

export function PuzzlePage({ parameter }: { parameter: string }): JSX.Element {
  if (!isProgressRead.value) return <Waiting />;
  if (parameter === "daily") return <DailyPuzzle />;
  return parameter === "rated" ? <RatedPuzzles /> : <SetPuzzle id={parameter} />;
}
