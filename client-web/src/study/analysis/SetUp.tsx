// Setting a position up by hand.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { StoneIcon } from "../../components/players";
import { t } from "../../i18n/words";
import { colorAt, stonesIn } from "../../positions/positions";
import { type Color, colors, type Point, type Position, positionOf, rules } from "../../terms";
import { Button, Segments } from "../../ui/controls";
import { Desk } from "../Desk";
import type { Editing } from "./editing";

interface Props {
  editing: Editing;
  /** The position after each change so far. */
  drafts: Position[];
  onDrafts: (drafts: Position[]) => void;
  onDone: () => void;
}

function moverIn(position: Position): Color {
  return colorAt(position, position.moves.length);
}

/** The stones on show as a set-up position, from which `first` moves. */
function frozen(position: Position, first = moverIn(position)): Position {
  const stones = stonesIn(position);
  const of = (color: Color): Point[] =>
    stones.filter((it) => it.color === color).map(({ at }) => at);
  return { ...position, black: of("black"), white: of("white"), first, moves: [] };
}

/** Takes away the stone on `point`, or puts one of `color` there if it is free. */
function toggled(shown: Position, point: Point, color: Color): Position {
  const position = frozen(shown);
  const without = (points: Point[]): Point[] => points.filter((at) => at !== point);
  const left = { ...position, black: without(position.black), white: without(position.white) };

  const wasFree = stonesIn(left).length === stonesIn(position).length;
  return wasFree ? { ...left, [color]: [...left[color], point] } : left;
}

function withStone(color: Color): JSX.Element {
  return (
    <>
      <StoneIcon color={color} />
      {t(`color.${color}`)}
    </>
  );
}

/** A set-up is taken back a stone at a time while it lasts, and as a whole once it is done. */
export function SetUp({ editing, drafts, onDrafts, onDone }: Props): JSX.Element {
  const [stone, setStone] = useState<Color>("black");
  const position = drafts.at(-1) ?? editing.position;
  const onChange = (next: Position): void => onDrafts([...drafts, next]);
  const empty = positionOf({ ...position, moves: [] });
  const finish = (): void => {
    if (drafts.length > 0) editing.setUp(position);
    onDone();
  };

  return (
    <Desk
      title={t("analysis.setUpTitle")}
      position={position}
      stoneInHand={stone}
      remark={<small>{t("analysis.removing")}</small>}
      onPick={(point) => onChange(toggled(position, point, stone))}
      controls={
        <>
          <Button
            icon="undo"
            disabled={drafts.length === 0}
            onClick={() => onDrafts(drafts.slice(0, -1))}
            data-repeats
          >
            {t("game.undo")}
          </Button>
          <Button icon="bin" onClick={() => onChange(empty)}>
            {t("analysis.clear")}
          </Button>
          <Button icon="close" onClick={onDone}>
            {t("action.cancel")}
          </Button>
          <Button look="primary" onClick={finish}>
            {t("analysis.done")}
          </Button>
        </>
      }
    >
      <Segments
        label={t("analysis.stone")}
        options={colors}
        value={stone}
        wording={withStone}
        onChange={setStone}
      />
      <Segments
        label={t("analysis.mover")}
        options={colors}
        value={moverIn(position)}
        wording={withStone}
        onChange={(color) => onChange(frozen(position, color))}
      />
      <Segments
        label={t("setup.rule")}
        options={rules}
        value={position.rule}
        wording={(rule) => t(`rule.${rule}`)}
        onChange={(rule) => onChange({ ...position, rule })}
      />
    </Desk>
  );
}
