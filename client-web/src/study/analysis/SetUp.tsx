// Setting a position up by hand.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { StoneIcon } from "../../components/players";
import { t } from "../../i18n/words";
import { colorAt } from "../../positions/positions";
import { type Color, colors, positionOf, rules } from "../../terms";
import { Button, Segments } from "../../ui/controls";
import { Desk } from "../Desk";
import { frozen, shownIn, toggled } from "./tree";
import { type Editing, UndoButton } from "./undo";

interface Props extends Editing {
  onDone: () => void;
}

function withStone(color: Color): JSX.Element {
  return (
    <>
      <StoneIcon color={color} />
      {t(`color.${color}`)}
    </>
  );
}

export function SetUp({ tree, onChange, onUndo, onDone }: Props): JSX.Element {
  const [stone, setStone] = useState<Color>("black");
  const { position } = tree;
  const empty = { position: positionOf({ ...position, moves: [] }), ply: 0, branches: [] };

  return (
    <Desk
      title={t("analysis.setUpTitle")}
      position={shownIn(tree)}
      stoneInHand={stone}
      remark={<small>{t("analysis.removing")}</small>}
      onPick={(point) => onChange(toggled(tree, point, stone))}
      controls={
        <>
          <UndoButton onUndo={onUndo} />
          <Button icon="close" onClick={() => onChange(empty)}>
            {t("analysis.clear")}
          </Button>
          <Button look="primary" onClick={onDone}>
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
        value={colorAt(position, tree.ply)}
        wording={withStone}
        onChange={(color) => onChange(frozen(tree, color))}
      />
      <Segments
        label={t("setup.rule")}
        options={rules}
        value={position.rule}
        wording={(rule) => t(`rule.${rule}`)}
        onChange={(rule) => onChange({ ...tree, position: { ...position, rule } })}
      />
    </Desk>
  );
}
