// The review of a game: its graph, its turning points, and the lines behind them.
import type { JSX } from "preact";

import { survey } from "../../engine/facts";
import type { Review } from "../../engine/study";
import { t } from "../../i18n/words";
import { unfinishedGameIn } from "../../positions/fair-play";
import { gameIn, type Reviewed } from "../../positions/links";
import { positionOf } from "../../terms";
import { Card, Page } from "../../ui/Page";
import { Desk, Linked, UnfinishedGameNote } from "../Desk";
import { usePlace } from "../place";
import { positionFrom } from "../records/positions";
import { Graph } from "./Graph";
import { useReviewing } from "./reviewing";
import { type Aside, gameView, sidelineView } from "./views";

interface Place {
  /** How many moves are on the board, once the player has chosen. */
  sought: number | null;
  aside: Aside | null;
}

function titleOf({ black, white }: Reviewed): string {
  return `${t("page.review")} · ${black ?? t("color.black")} – ${white ?? t("color.white")}`;
}

/** A finished review opens at the player's first lapse, at anyone's, or at a set-up that is won. */
function plyOfNote({ own }: Reviewed, { turningPoints, standings }: Review): number | null {
  const point = turningPoints.find(({ color }) => own.includes(color)) ?? turningPoints[0];
  if (point) return point.ply + 1;
  return standings[0]?.winner ? 0 : null;
}

function ReviewDesk({ game }: { game: Reviewed }): JSX.Element {
  const reviewing = useReviewing(game);
  const { review, state } = reviewing;
  const whole = positionFrom(game);
  const [{ sought, aside }, setPlace] = usePlace<Place>({ sought: null, aside: null });

  const opening = state === "done" && review ? plyOfNote(game, review) : null;
  const ply = sought ?? opening ?? whole.moves.length;
  const onSeek = (to: number): void =>
    setPlace({ sought: Math.min(Math.max(to, 0), whole.moves.length), aside: null });
  const onAside = (to: Aside | null): void => setPlace({ sought: ply, aside: to });

  const view = aside
    ? sidelineView(whole, aside, onAside)
    : gameView({ game, whole, reviewing, ply, onSeek, onAside });
  const chart = review ? <Graph {...{ review, ply, onSeek }} /> : <div class="graph" />;
  return <Desk title={titleOf(game)} chart={chart} {...view} />;
}

function FairReview({ linked }: { linked: Reviewed }): JSX.Element {
  const unfinished = unfinishedGameIn(positionOf(linked));
  if (!unfinished) return <ReviewDesk game={linked} />;

  return (
    <Page title={t("page.review")} width="narrow">
      <Card>
        <UnfinishedGameNote href={unfinished} />
      </Card>
    </Page>
  );
}

function soundGameIn(hash: string): Reviewed {
  const game = gameIn(hash);
  survey(positionOf(game));
  return game;
}

export function ReviewPage(): JSX.Element {
  return <Linked read={soundGameIn} Show={FairReview} />;
}
