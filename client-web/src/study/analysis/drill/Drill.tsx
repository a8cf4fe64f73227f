// Playing a study's lines from memory, while the board plays the other side.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import type { Mark } from "../../../board/Picture";
import { moveName } from "../../../i18n/wording";
import { t } from "../../../i18n/words";
import { stonesIn, withMoves } from "../../../positions/positions";
import { type Color, colorOfPly, colors, type Move } from "../../../terms";
import { Button, Segments } from "../../../ui/controls";
import { notify } from "../../../ui/notices";
import { Desk, Remark } from "../../Desk";
import type { View } from "../../studies/module";
import type { Editing } from "../editing";
import { Repertoire } from "./repertoire";

interface Props {
  editing: Editing;
  onDone: () => void;
}

interface Round {
  line: Move[];
  /** A line with a slip in it comes again. */
  hasSlip?: boolean;
  wrong?: Move;
  isShown?: boolean;
}

function Rounds(props: Props & { color: Color; children: ComponentChildren }): JSX.Element {
  const { editing, color, onDone, children } = props;
  const [{ view, position }] = useState(editing);
  const viewAfter = (line: Move[]): View => {
    const moves = [...view.moves.slice(0, view.ply), ...line];
    return editing.study.module.view({ moves, setUp: view.setUp, ply: moves.length });
  };

  const [repertoire] = useState(
    () => new Repertoire((line) => viewAfter(line).next, color === colorOfPly(view.ply)),
  );
  const [score] = useState({ lines: 0, slips: 0 });
  const advanced = (played: Move[], hasSlip = false): Round => {
    const line = repertoire.answered(played);
    if (!hasSlip && viewAfter(line).next.length === 0) {
      repertoire.learn(line);
      score.lines++;
    }
    return { line, hasSlip };
  };
  const [round, setRound] = useState(() => advanced([]));
  const { line, hasSlip, wrong, isShown } = round;
  const { next, notes, transposed } = viewAfter(line);
  const shown = withMoves(position, ...line);
  const isAtEnd = next.length === 0;

  const slip = (how: Partial<Round>): void => {
    if (!wrong && !isShown) score.slips++;
    setRound({ ...round, hasSlip: true, ...how });
  };
  const play = (move: Move): void => {
    if (next.includes(move)) setRound(advanced([...line, move], hasSlip));
    else if (transposed?.next.includes(move)) notify(() => t("drill.elsewhere", { move }));
    else if (!stonesIn(shown).some(({ at }) => at === move)) slip({ wrong: move });
  };

  const remark = (): JSX.Element => {
    if (repertoire.isKnown) return <Remark tone="good" headline={t("drill.finished")} />;
    if (isAtEnd && hasSlip) return <Remark headline={t("drill.again")} />;
    if (isAtEnd) return <Remark tone="good" headline={t("drill.known")} />;
    if (isShown) return <Remark headline={t("study.play", { point: moveName(next[0] ?? "") })} />;
    if (wrong) return <Remark tone="bad" headline={t("drill.wrong", { move: moveName(wrong) })} />;
    return <Remark headline={t("drill.ask", { color: t(`color.${color}`) })} />;
  };
  const marks: Mark[] = [
    ...(wrong ? [{ at: wrong, kind: "wrong" as const }] : []),
    ...(isShown ? next.map((at) => ({ at, kind: "ring" as const })) : []),
  ];

  return (
    <Desk
      title={t("command.drill")}
      position={shown}
      marks={marks.filter(({ at }) => at !== "pass")}
      onPick={isAtEnd ? null : play}
      remark={remark()}
      controls={
        <>
          <Button icon="close" onClick={onDone}>
            {t("analysis.done")}
          </Button>
          <Button icon="pass" disabled={isAtEnd} onClick={() => play("pass")}>
            {t("game.pass")}
          </Button>
          <Button icon="eye" disabled={isAtEnd} onClick={() => slip({ isShown: true })}>
            {t("study.showMe")}
          </Button>
          <Button
            icon="next"
            disabled={!isAtEnd || repertoire.isKnown}
            onClick={() => setRound(advanced([]))}
          >
            {t("drill.next")}
          </Button>
        </>
      }
    >
      {(isAtEnd || isShown) && notes.comment && <blockquote>{notes.comment}</blockquote>}
      <small>{t("drill.score", score)}</small>
      {children}
    </Desk>
  );
}

/** Begins at the position on the board, and changes nothing in the study. */
export function Drill(props: Props): JSX.Element {
  const [color, setColor] = useState(colorOfPly(props.editing.view.ply));
  return (
    <Rounds key={color} color={color} {...props}>
      <Segments
        label={t("drill.color")}
        options={colors}
        value={color}
        wording={(each) => t(`color.${each}`)}
        onChange={setColor}
      />
    </Rounds>
  );
}
