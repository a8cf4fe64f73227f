// The analysis board: any position, its threats, the best moves, and lines to try.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import type { Mark } from "../../board/Picture";
import { threatMarks } from "../../board/threats";
import { survey } from "../../engine/facts";
import { Stepper } from "../../game-screen/Replay";
import { t } from "../../i18n/words";
import { base, navigate } from "../../navigation/router";
import { unfinishedGameIn } from "../../positions/fair-play";
import { analysisLink, positionIn } from "../../positions/links";
import { isPlayable, openingNameIn } from "../../positions/positions";
import type { Move, Point, Rule } from "../../terms";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { notifyRefusal } from "../../ui/notices";
import { Desk, Linked, UnfinishedGameNote } from "../Desk";
import { keepPlace, keptPlace } from "../place";
import { readRecords } from "../records/files";
import { followPastedLink, openText, useRecordDrops } from "../records/opened";
import { PasteField } from "../records/parts";
import { ShareButton } from "../Share";
import { Line, Situation } from "./parts";
import { SetUp } from "./SetUp";
import { ThinkingPanel } from "./thinking/ThinkingPanel";
import { branched, positionFrom, recordOf, shownIn, type Tree } from "./tree";
import { changed, type Editing, UndoButton, undone, type Work } from "./undo";

interface Props extends Editing {
  onSetUp: () => void;
}

/** One plain game goes straight onto the board. Anything else needs the page of record files. */
async function paste(text: string, usualRule: Rule): Promise<void> {
  if (followPastedLink(text)) return;

  const { games, errors, warnings } = await readRecords(new Blob([text]));
  const [game] = games;
  if (!game || games.length + errors.length + warnings.length > 1) openText(text);
  else navigate(analysisLink(positionFrom(game, usualRule)));
}

function Controls({ tree, onChange, onUndo, onSetUp }: Props): JSX.Element {
  const { position, ply } = tree;
  const [isPasting, setPasting] = useState(false);
  const take = (text: string): void => void paste(text, position.rule).catch(notifyRefusal);
  useRecordDrops(take);

  return (
    <>
      <UndoButton onUndo={onUndo} />
      <Button icon="pencil" onClick={onSetUp}>
        {t("analysis.setUp")}
      </Button>
      <Button
        icon="pass"
        disabled={survey(shownIn(tree)).isOver}
        onClick={() => onChange(branched(tree, "pass"))}
      >
        {t("game.pass")}
      </Button>
      <Button icon="file" onClick={() => setPasting(true)}>
        {t("analysis.paste")}
      </Button>
      <ShareButton link={analysisLink(position, ply)} record={recordOf(position)} />
      {isPasting && (
        <Dialog title={t("analysis.paste")} onClose={() => setPasting(false)}>
          <PasteField onText={take} />
        </Dialog>
      )}
    </>
  );
}

function Analysing(props: Props): JSX.Element {
  const { tree, onChange } = props;
  const position = shownIn(tree);
  const seen = survey(position);
  const unfinished = unfinishedGameIn(position);
  const isOpen = !seen.isOver && !unfinished;
  const [panelMarks, setPanelMarks] = useState<Mark[]>([]);

  const keep = (kept: Tree, line: Move[]): Tree => ({ ...branched(kept, ...line), ply: tree.ply });
  const play = (point: Point): void => {
    if (isPlayable(position, point)) onChange(branched(tree, point));
  };

  return (
    <Desk
      title={`${t("home.analysis")} · ${t(`rule.${position.rule}`)}`}
      position={position}
      marks={isOpen ? [...threatMarks(seen.threats), ...panelMarks] : []}
      onPick={seen.isOver ? null : play}
      stepper={
        <Stepper
          length={tree.position.moves.length}
          ply={tree.ply}
          caption={openingNameIn(shownIn(tree))}
          onSeek={(ply) => onChange({ ...tree, ply })}
        />
      }
      controls={<Controls {...props} />}
      remark={unfinished ? <UnfinishedGameNote href={unfinished} /> : <Situation seen={seen} />}
    >
      <ThinkingPanel
        position={position}
        onPlay={(line) => onChange(branched(tree, ...line))}
        onKeep={(lines) => onChange(lines.reduce(keep, tree))}
        onMarks={setPanelMarks}
      />
      <Line tree={tree} onChange={onChange} />
    </Desk>
  );
}

function editingOf(work: Work, setWork: (work: Work) => void): Editing {
  const before = undone(work);
  return {
    tree: work.tree,
    onChange: (tree) => setWork(changed(work, tree)),
    onUndo: before && (() => setWork(before)),
  };
}

function AnalysisBoard({ linked }: { linked: Tree }): JSX.Element {
  const [work, setWork] = useState<Work>({ tree: linked, earlier: [] });
  // A set-up is taken back a stone at a time while it lasts, and as a whole once it is done.
  const [setUp, setSetUp] = useState<Work | null>(null);
  const { tree } = setUp ?? work;

  useLayoutEffect(() => {
    keepPlace(tree.branches, new URL(analysisLink(tree.position, tree.ply), base));
  }, [tree]);

  const finishSetUp = (): void => {
    setWork(changed(work, tree));
    setSetUp(null);
  };
  if (setUp) return <SetUp {...editingOf(setUp, setSetUp)} onDone={finishSetUp} />;
  return (
    <Analysing {...editingOf(work, setWork)} onSetUp={() => setSetUp({ tree, earlier: [] })} />
  );
}

function treeIn(hash: string): Tree {
  const tree = { ...positionIn(hash), branches: keptPlace<Tree["branches"]>([]) };
  survey(tree.position);
  return tree;
}

export function AnalysisPage(): JSX.Element {
  return <Linked read={treeIn} Show={AnalysisBoard} />;
}
