// Who stood better at each move: the higher the dark ground, the better for Black.
import type { JSX } from "preact";

import type { Review } from "../../engine/study";
import { t } from "../../i18n/words";

interface Props {
  review: Review;
  ply: number;
  onSeek: (ply: number) => void;
}

export function Graph({ review, ply, onSeek }: Props): JSX.Element {
  const { standings, turningPoints, steps, stepsDone } = review;
  const lastPly = Math.max(steps - 1, 1);
  const x = (at: number): number => (100 * Math.min(at, lastPly)) / lastPly;
  const y = (at: number): number => 100 - (standings[at]?.blackChance ?? 50);
  const heights = standings.map((_, at) => `L${x(at)} ${y(at)}`);

  const seek = ({ currentTarget, clientX }: JSX.TargetedMouseEvent<SVGElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onSeek(Math.round(((clientX - left) / width) * lastPly));
  };

  return (
    <svg class="graph" role="img" aria-label={t("review.graph")} onClick={seek}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <rect class="whites" width="100" height="100" />
        <path class="blacks" d={`M0 100${heights.join("")}V100z`} />
        <rect class="unknown" width={stepsDone < steps ? x(steps - stepsDone) : 0} height="100" />
        <path class="even" d="M0 50h100" />
        <path class="present" d={`M${x(ply)} 0v100`} />
      </svg>
      {turningPoints.map((point) => (
        <circle cx={`${x(point.ply + 1)}%`} cy={`${y(point.ply + 1)}%`} r="4.5" />
      ))}
    </svg>
  );
}
