// How a player's rating has moved, game by game.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { PastRating, Rating, RatingHistory } from "../../api/messages";
import { dateText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { getAsMe } from "../../online/session";
import { usualVariant } from "../../terms";
import { Segments } from "../../ui/controls";
import { Loaded, useLoaded } from "../../ui/loading";
import { Card } from "../../ui/Page";

/** The scale's three marks are multiples of this. */
const scaleStep = 50;

function Plot({ history }: { history: PastRating[] }): JSX.Element {
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last) return <p class="empty">{t("standing.noRatings")}</p>;

  const ratings = history.map(({ rating }) => rating);
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const middle = Math.round((lowest + highest) / 2 / scaleStep) * scaleStep;
  const reach = Math.ceil(Math.max(highest - middle, middle - lowest, 1) / scaleStep) * scaleStep;
  const y = (rating: number): number => 50 - (50 * (rating - middle)) / reach;
  const x = (index: number): number => (100 * index) / Math.max(ratings.length - 1, 1);
  const line = ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ");
  const summary = t("profile.graphSummary", {
    first: first.rating,
    last: last.rating,
    lowest,
    highest,
  });

  return (
    <figure class="rating-graph">
      <svg role="img" aria-label={summary}>
        {[middle + reach, middle, middle - reach].map((mark) => (
          <>
            <line x2="100%" y1={`${y(mark)}%`} y2={`${y(mark)}%`} />
            <text x="-8" y={`${y(mark)}%`}>
              {mark}
            </text>
          </>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polyline points={line} />
        </svg>
        <circle cx={`${x(ratings.length - 1)}%`} cy={`${y(last.rating)}%`} r="4" />
      </svg>
      <figcaption class="spread">
        <span>{dateText(first.at)}</span>
        {last !== first && <span>{dateText(last.at)}</span>}
      </figcaption>
    </figure>
  );
}

/** Opens on the rule in which the player has most games. */
export function RatingGraph({ name, ratings }: { name: string; ratings: Rating[] }): JSX.Element {
  const [mostPlayed] = [...ratings].sort((a, b) => b.games - a.games);
  const [rule, setRule] = useState(mostPlayed?.rule ?? usualVariant.rule);
  const history = useLoaded(rule, () =>
    getAsMe<RatingHistory>(`players/${encodeURIComponent(name)}/ratings`, { rule }),
  );

  return (
    <Card title={t("profile.graph")}>
      {ratings.length > 1 && (
        <Segments
          label={t("setup.rule")}
          options={ratings.map((it) => it.rule)}
          value={rule}
          wording={(option) => t(`rule.${option}`)}
          onChange={setRule}
        />
      )}
      <Loaded from={history}>{(found) => <Plot history={found.ratings} />}</Loaded>
    </Card>
  );
}
