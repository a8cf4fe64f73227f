// The review of a game: its graph, its turning points, and the lines behind them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { survey } from "../../engine/facts";
import type { Review, TurningPoint } from "../../engine/study";
import { t } from "../../i18n/words";
import { unfinishedGameIn } from "../../positions/fair-play";
import { gameIn, type Reviewed } from "../../positions/links";
import { positionOf } from "../../terms";
import { Card, Page } from "../../ui/Page";
import { Desk, Linked, UnfinishedGameNote } from "../Desk";
import { Graph } from "./Graph";
import { useReviewing } from "./reviewing";
import { type Aside, gameView, sidelineView } from "./views";

function titleOf({ black, white }: Reviewed): string {
  return `${t("page.review")} · ${black ?? t("color.black")} – ${white ?? t("color.white")}`;
}

/** Where a finished review opens: at the player's own first lapse, or else at anyone's. */
function firstOfNote({ own }: Reviewed, { turningPoints }: Review): TurningPoint | undefined {
  return turningPoints.find(({ color }) => own.includes(color)) ?? turningPoints[0];
}

function ReviewDesk({ game }: { game: Reviewed }): JSX.Element {
  const reviewing = useReviewing(game);
  const { review, state } = reviewing;
  const [sought, setSought] = useState<number | null>(null);
  const [aside, onAside] = useState<Aside | null>(null);

  const opening = state === "done" && review && firstOfNote(game, review);
  const ply = sought ?? (opening ? opening.ply + 1 : game.moves.length);
  const onSeek = (to: number): void => {
    onAside(null);
    setSought(Math.min(Math.max(to, 0), game.moves.length));
  };

  const view = aside
    ? sidelineView(game, aside, onAside)
    : gameView({ game, reviewing, ply, onSeek, onAside });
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
