// Every puzzle, and which are solved.
import type { JSX } from "preact";

import type { Puzzle } from "../../engine/facts";
import { t } from "../../i18n/words";
import { pathTo } from "../../navigation/paths";
import { Page } from "../../ui/Page";
import { isSolved } from "./progress";
import { nextPuzzle, type PuzzleSet, puzzleSets } from "./sets";

function PuzzleLink({ puzzle, number }: { puzzle: Puzzle; number: number }): JSX.Element {
  const look = isSolved(puzzle) ? "solved" : "unsolved";
  return (
    <li>
      <a
        class={look}
        href={pathTo("puzzle", puzzle.id)}
        aria-label={t(`puzzle.${look}Link`, { number })}
      >
        {number}
      </a>
    </li>
  );
}

function SetCard({ name, puzzles }: PuzzleSet): JSX.Element {
  const solved = puzzles.filter(isSolved).length;
  const next = puzzles.find((puzzle) => !isSolved(puzzle));
  const title = t(`grade.${name}`);

  return (
    <section class="card puzzle-set">
      <div>
        <h2>{title}</h2>
        <small>{t(`grade.${name}.gist`)}</small>
      </div>
      {next && (
        <a
          class="button"
          href={pathTo("puzzle", next.id)}
          aria-label={`${t("puzzle.solve")}: ${title}`}
        >
          {t("puzzle.solve")}
        </a>
      )}
      {puzzles.length > 0 && (
        <>
          <progress value={solved} max={puzzles.length} aria-label={title} />
          <details>
            <summary>{t("puzzle.tally", { solved, count: puzzles.length })}</summary>
            <ol>
              {puzzles.map((puzzle, index) => (
                <PuzzleLink key={puzzle.id} puzzle={puzzle} number={index + 1} />
              ))}
            </ol>
          </details>
        </>
      )}
    </section>
  );
}

export function PuzzlesPage(): JSX.Element {
  const next = nextPuzzle();
  const onward = next && (
    <a class="button primary" href={pathTo("puzzle", next.id)}>
      {t("puzzle.next")}
    </a>
  );

  return (
    <Page title={t("page.puzzles")} aside={onward}>
      {puzzleSets().map((set) => (
        <SetCard key={set.name} {...set} />
      ))}
    </Page>
  );
}
