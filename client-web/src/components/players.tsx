// Players and their stones, wherever they are named.
import type { ComponentChildren, JSX } from "preact";

import type { GameState, LobbyGame, SeatRating } from "../api/messages";
import { playerText } from "../i18n/wording";
import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import type { Color, ColorWish } from "../terms";

const houseBotPrefix = "Bot~";

export function StoneIcon({ color }: { color: ColorWish }): JSX.Element {
  return <span class={`stone-icon ${color}`} />;
}

export function isHouseBot(name: string): boolean {
  return name.startsWith(houseBotPrefix);
}

/** Guests and the computer have none, and no account has `~` in its name. */
function hasProfile(name: string | null): name is string {
  return name !== null && (!name.includes("~") || isHouseBot(name));
}

interface PlayerProps {
  name: string | null;
  isBot?: boolean | null;
}

function WithMark({
  isBot,
  children,
}: {
  isBot: PlayerProps["isBot"];
  children: ComponentChildren;
}): JSX.Element {
  if (!isBot) return <>{children}</>;
  return (
    <span class="marked">
      {children} <span class="badge">{t("player.bot")}</span>
    </span>
  );
}

/** Beside its mark, a house bot's name need not say that it is one. */
function nameText({ name, isBot }: PlayerProps): string {
  return isBot && name && isHouseBot(name) ? name.slice(houseBotPrefix.length) : playerText(name);
}

export function PlayerLink({ name, isBot }: PlayerProps): JSX.Element {
  const text = nameText({ name, isBot });
  return (
    <WithMark isBot={isBot}>
      {hasProfile(name) ? (
        <a class="player" href={pathTo("player", name)}>
          {text}
        </a>
      ) : (
        <span class="player">{text}</span>
      )}
    </WithMark>
  );
}

/** The two players of a game, as plain text with a mark on each bot. */
export function Pairing({ game }: { game: GameState | LobbyGame }): JSX.Element {
  const side = (color: Color): JSX.Element => {
    const isBot = game[`${color}_bot`];
    return <WithMark isBot={isBot}>{nameText({ name: game[color], isBot })}</WithMark>;
  };
  return (
    <>
      {side("black")} – {side("white")}
    </>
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
