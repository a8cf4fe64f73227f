// Players and their stones, wherever they are named.
import type { JSX } from "preact";

import type { SeatRating } from "../api/messages";
import { playerText } from "../i18n/wording";
import { pathTo } from "../navigation/paths";
import type { ColorWish } from "../terms";

export function StoneIcon({ color }: { color: ColorWish }): JSX.Element {
  return <span class={`stone-icon ${color}`} />;
}

/** Only accounts have profiles, and no account has `~` in its name. */
export function isAccount(name: string | null): name is string {
  return name !== null && !name.includes("~");
}

export function PlayerLink({ name }: { name: string | null }): JSX.Element {
  if (!isAccount(name)) return <span class="player">{playerText(name)}</span>;
  return (
    <a class="player" href={pathTo("player", name)}>
      {name}
    </a>
  );
}

export function Rating({ rating, provisional, change }: Partial<SeatRating>): JSX.Element {
  return (
    <span class="rating">
      {rating}
      {provisional && "?"}
      {typeof change === "number" && (
        <span class={change < 0 ? "bad" : "good"}>
          {change < 0 ? ` −${-change}` : ` +${change}`}
        </span>
      )}
    </span>
  );
}
