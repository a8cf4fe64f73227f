// The way in to the puzzle of the day, the rated puzzles and the sets, and which are solved.
import type { ComponentChildren, JSX } from "preact";

import { Rating } from "../../components/players";
import type { Puzzle } from "../../engine/progress";
import { t } from "../../i18n/words";
import { dailyPuzzle } from "../../local/daily-puzzle";
import { progress } from "../../local/progress";
import { pathTo } from "../../navigation/paths";
import { useLoaded } from "../../ui/loading";
import { Page } from "../../ui/Page";
import { isSolved, type PuzzleSet, puzzleSets } from "./sets";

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

interface OfferProps {
  kind: "daily" | "rated";
  title: string;
  children: ComponentChildren;
}

function Offer({ kind, title, children }: OfferProps): JSX.Element {
  return (
    <section class="card puzzle-offer">
      <div>
        <h2>{title}</h2>
        <small>{t(`puzzle.${kind}.gist`)}</small>
        {children}
      </div>
      <a
        class="button primary"
        href={pathTo("puzzle", kind)}
        aria-label={`${t("puzzle.solve")}: ${title}`}
      >
        {t("puzzle.solve")}
      </a>
    </section>
  );
}

export function PuzzlesPage(): JSX.Element {
  const { value: daily } = useLoaded("", dailyPuzzle);
  const { puzzleRating, isProvisional, duePuzzle } = progress.value;

  return (
    <Page title={t("page.puzzles")}>
      <Offer kind="daily" title={t("puzzle.daily")}>
        {daily && isSolved(daily) && <span class="badge good">{t("puzzle.solved")}</span>}
      </Offer>
      <Offer kind="rated" title={t("puzzle.rated.title")}>
        <p>
          {t("puzzle.rating")} <Rating rating={puzzleRating} provisional={isProvisional} />
        </p>
        {duePuzzle && <p class="good">{t("puzzle.due")}</p>}
      </Offer>
      {puzzleSets().map((set) => (
        <SetCard key={set.name} {...set} />
      ))}
    </Page>
  );
}
