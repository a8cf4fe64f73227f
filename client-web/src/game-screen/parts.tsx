// Parts that games on the device and online share.
import type { ComponentChildren, JSX } from "preact";

import { StoneIcon } from "../components/players";
import { reasonText, winnerText } from "../i18n/wording";
import { judge } from "../engine/rules";
import { t } from "../i18n/words";
import type { Choice, Color, Game, GameResult } from "../terms";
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
  children?: ComponentChildren;
}

/** `children` go under the headline, and under what the opening has to explain. */
export function Turn({ text, game, children }: TurnProps): JSX.Element {
  const due = judge(game);
  return (
    <>
      <strong>{text}</strong>
      {due.inOpening && <small>{t(`phase.${due.phase}`)}</small>}
      {children && <small>{children}</small>}
    </>
  );
}

interface ChoicesProps {
  choices: Choice[];
  onChoose: (choice: Choice) => void;
}

export function OpeningChoices({ choices, onChoose }: ChoicesProps): JSX.Element {
  return (
    <div class="buttons fill">
      {choices.map((choice) => (
        <Button look="primary" onClick={() => onChoose(choice)}>
          {t(`choice.${choice}`)}
        </Button>
      ))}
    </div>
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
