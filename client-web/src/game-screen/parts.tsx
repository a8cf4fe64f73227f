// Parts that games on the device and online share.
import type { ComponentChildren, JSX } from "preact";

import { StoneIcon } from "../components/players";
import { reasonText, winnerText } from "../i18n/wording";
import { isOpeningUnfinished, judge } from "../engine/rules";
import { t } from "../i18n/words";
import type { Color, Game, GameResult } from "../terms";
import { Button } from "../ui/controls";
import { confirm } from "../ui/Dialog";

interface SeatProps {
  color: Color;
  isToAct: boolean;
  name: ComponentChildren;
  detail?: ComponentChildren;
  clock?: ComponentChildren;
}

export function Seat({ color, isToAct, name, detail, clock }: SeatProps): JSX.Element {
  return (
    <div class={isToAct ? "seat to-act" : "seat"} role="group" aria-label={t(`color.${color}`)}>
      <StoneIcon color={color} />
      <strong>{name}</strong>
      <small>{detail}</small>
      {clock}
    </div>
  );
}

interface VerdictProps {
  result: GameResult;
  /** The colour of the person who reads it, if they played. */
  viewer: Color | null;
  /** What the win is worth. It is shown in place of how the game ended. */
  children?: ComponentChildren;
}

export function Verdict({ result, viewer, children }: VerdictProps): JSX.Element {
  return (
    <>
      <strong>{winnerText(result, viewer)}</strong>
      <small>{children ?? reasonText(result)}</small>
    </>
  );
}

interface TurnProps {
  /** Who must act, as a headline. */
  text: string;
  game: Game;
  /** The name of the player who must act. */
  actor: string;
  /** The colour of the person who reads it, if they have one of their own. */
  viewer: Color | null;
  /** What the opening waits for. */
  sentence: string | null;
  children?: ComponentChildren;
}

/** While colours can still change, says which is the viewer's, and makes much of a swap. */
function ColorNote({ game, actor, viewer }: TurnProps): JSX.Element | null {
  const { turn, hasJustSwapped } = judge(game);
  if (!hasJustSwapped && !(viewer && isOpeningUnfinished(game))) return null;

  const color = t(`color.${viewer ?? turn}`);
  const swap = viewer ? t("swap.yours", { color }) : t("swap.of", { name: actor, color });
  return (
    <span class={hasJustSwapped ? "color-note swapped" : "color-note"}>
      <StoneIcon color={viewer ?? turn} />
      {hasJustSwapped ? swap : t("swap.youAre", { color })}
    </span>
  );
}

/** `children` go under the headline, and under what the opening has to explain. */
export function Turn(props: TurnProps): JSX.Element {
  const { text, sentence, children } = props;
  return (
    <>
      <div class="headline">
        <strong>{text}</strong> <ColorNote {...props} />
      </div>
      {sentence && <small class="sentence">{sentence}</small>}
      {children && <small>{children}</small>}
    </>
  );
}

interface ResignProps {
  /** Who would resign, where two people share the button. */
  loser?: string | null;
  onResign: () => void;
}

export function ResignButton({ loser, onResign }: ResignProps): JSX.Element {
  const ask = (): void =>
    confirm({
      title: loser ? t("game.resignAs", { loser }) : t("game.resignTitle"),
      text: t("game.resignText"),
      action: t("game.resign"),
      onYes: onResign,
    });
  return (
    <Button icon="flag" onClick={ask}>
      {t("game.resign")}
    </Button>
  );
}
