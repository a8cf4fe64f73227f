// The help on Renju's openings.
import type { JSX } from "preact";

import { placeOf, pointAt, range, stonesOf } from "../board/geometry";
import { type Mark, Picture, type PictureProps } from "../board/Picture";
import { type NamedOpening, namedOpenings, pointsLike } from "../engine/openings";
import { openingText } from "../i18n/wording";
import { t } from "../i18n/words";
import { type Game, type Move, type Point, usualSize } from "../terms";
import { Card } from "../ui/Page";
import { Figure, Illustrated, Prose } from "./parts";

/** The middle `size` lines of a board, with numbered stones. */
function middle(size: number, moves: Move[], marks: Mark[] = []): PictureProps {
  const cut = (usualSize - size) / 2;
  const moved = <Thing extends { at: Point }>(thing: Thing): Thing => {
    const { column, row } = placeOf(thing.at);
    return { ...thing, at: pointAt({ column: column - cut, row: row - cut }) };
  };
  return { size, stones: stonesOf(moves, true).map(moved), marks: marks.map(moved) };
}

function proposed(points: string): Mark[] {
  return points.split(" ").map((at) => ({ at, kind: "proposed" }));
}

const example = ["h8", "i9", "j7", "e10", "l9"];
const exampleOfFour = example.slice(0, 4);

function Squares(): JSX.Element[] {
  return range(4).map((index) => {
    const reach = index + 1;
    const diagram = { ...middle(11, example.slice(0, reach + 1)), reach };
    const caption = t("openings.square", { stone: reach + 1, side: 2 * reach + 1 });
    return <Figure diagram={diagram} caption={caption} />;
  });
}

function symmetryDiagram(): PictureProps {
  const game: Game = {
    rule: "renju",
    opening: "free",
    choices: [],
    moves: ["h8", "h9", "h7", "h6"],
  };
  const marks = pointsLike(game, "g8").map((at): Mark => ({
    at,
    kind: at === "g8" ? "proposed" : "alike",
  }));
  return middle(7, game.moves, marks);
}

function Named({
  kind,
  openings,
}: {
  kind: "direct" | "indirect";
  openings: NamedOpening[];
}): JSX.Element {
  return (
    <Card>
      <Prose title={t(`openings.${kind}.title`)} text={t(`openings.${kind}.text`)} />
      <div class="gallery small">
        {openings.map((opening) => (
          <figure>
            <div role="img" aria-label={opening.moves.join(" ")}>
              <Picture {...middle(5, opening.moves)} />
            </div>
            <figcaption>{openingText(opening)}</figcaption>
          </figure>
        ))}
      </div>
    </Card>
  );
}

function Topic({
  name,
  diagram,
}: {
  name: "ten" | "soosyrv" | "symmetry";
  diagram: PictureProps;
}): JSX.Element {
  return (
    <Illustrated
      title={t(`openings.${name}.title`)}
      text={t(`openings.${name}.text`)}
      caption={t(`openings.${name}.caption`)}
      diagram={diagram}
    />
  );
}

export function Openings(): JSX.Element {
  const named = namedOpenings();
  return (
    <>
      <Card>
        <Prose title={t("openings.why.title")} text={t("openings.why.text")} />
      </Card>
      <Card>
        <Prose title={t("opening.taraguchi10")} text={t("openings.taraguchi.text")} />
        <div class="gallery">
          <Squares />
        </div>
      </Card>
      <Topic
        name="ten"
        diagram={middle(9, exampleOfFour, proposed("g7 h7 i7 g8 i8 j8 g9 h9 h10 i6"))}
      />
      <Topic
        name="soosyrv"
        diagram={{ ...middle(9, exampleOfFour, proposed("h9 i8 i5")), reach: 2 }}
      />
      <Topic name="symmetry" diagram={symmetryDiagram()} />
      <Named kind="direct" openings={named.filter(({ code }) => code.startsWith("D"))} />
      <Named kind="indirect" openings={named.filter(({ code }) => code.startsWith("I"))} />
    </>
  );
}
