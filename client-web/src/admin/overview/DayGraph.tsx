// A count for each of the last days, as bars.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { DayCounts } from "../../api/messages";
import { dateText, numberText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { Card } from "../../ui/Page";

/** A date with no time would be read as midnight in UTC, which is the day before in the west. */
function dayText({ day }: DayCounts): string {
  return dateText(`${day}T12:00`);
}

interface Props {
  days: DayCounts[];
  of: "accounts" | "games";
}

export function DayGraph({ days, of }: Props): JSX.Element | null {
  const [pointedAt, setPointedAt] = useState<number | null>(null);
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return null;

  const counts = days.map((day) => day[of]);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const top = Math.max(...counts, 1);
  const shown = days[pointedAt ?? -1] ?? last;
  const reading = (day: DayCounts): string => `${dayText(day)}: ${numberText(day[of])}`;

  const point = ({ currentTarget, clientX }: JSX.TargetedPointerEvent<SVGSVGElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointedAt(Math.floor(((clientX - left) / width) * days.length));
  };
  const bar = (day: DayCounts, index: number): JSX.Element => (
    <rect
      class={day === shown ? "shown" : undefined}
      x={index + 0.12}
      y={top - day[of]}
      width={0.76}
      height={day[of]}
    />
  );

  return (
    <Card title={t(`overview.${of}ByDay`)}>
      <figure class="day-graph">
        <div class="spread">
          <strong>{t("overview.total", { total: numberText(total), days: days.length })}</strong>
          <small>{reading(shown)}</small>
        </div>
        <small aria-hidden="true">{numberText(top)}</small>
        <svg
          role="img"
          aria-label={days
            .filter((day) => day[of] > 0 || day === last)
            .map(reading)
            .join("; ")}
          viewBox={`0 0 ${days.length} ${top}`}
          preserveAspectRatio="none"
          onPointerDown={point}
          onPointerMove={point}
        >
          {days.map(bar)}
        </svg>
        <figcaption class="spread">
          <span>{dayText(first)}</span>
          <span>{dayText(last)}</span>
        </figcaption>
      </figure>
    </Card>
  );
}
