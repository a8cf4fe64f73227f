// The analysis board's screen: a study's position, its panels, and the commands that edit it.
import type { JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";

import type { Mark } from "../../board/Picture";
import { threatMarks } from "../../board/threats";
import { survey } from "../../engine/facts";
import { Stepper } from "../../game-screen/Replay";
import { explain, t } from "../../i18n/words";
import { unfinishedGameIn } from "../../positions/fair-play";
import { isPlayable, openingNameIn } from "../../positions/positions";
import type { Point } from "../../terms";
import { Button } from "../../ui/controls";
import { Desk, Remark, UnfinishedGameNote } from "../Desk";
import { SearchPanel } from "../search/SearchPanel";
import { ShareButton } from "../Share";
import { ServerChoices, ServerNews } from "../shared/OnServer";
import type { Shape } from "../studies/module";
import type { OpenStudy } from "../studies/open-study";
import { type Commands, useKeys } from "./commands";
import { KeysDialog, LabelDialog } from "./dialogs";
import type { Editing } from "./editing";
import { MovesPanel } from "./MovesPanel";
import type { PanelProps } from "./panel";
import { Situation } from "./parts";
import { PasteButton } from "./PasteButton";
import { signsOf } from "./signs";
import { ThinkingPanel } from "./thinking/ThinkingPanel";

const tabs = ["moves", "engine", "search"] as const;

export type Tab = (typeof tabs)[number];
export type Mode = "edit" | "setUp" | "drill";
/** What a tap on the board puts there. */
type Tool = "stones" | "label" | Shape;

interface Props {
  editing: Editing;
  tab: Tab;
  onTab: (tab: Tab) => void;
  onMode: (mode: Mode) => void;
}

function focus(selector: string): void {
  document.querySelector<HTMLElement>(`.desk ${selector}`)?.focus();
}

/** The commands that move about the tree, or change it. */
function treeCommands({ view, position, ...act }: Editing) {
  const { ply, forks, isMainLine } = view;
  return {
    previousVariation: () => act.goToSibling(-1),
    nextVariation: () => act.goToSibling(1),
    previousFork: () => act.seek(forks.filter((fork) => fork < ply).at(-1) ?? view.setUp),
    nextFork: () => act.seek(forks.find((fork) => fork > ply) ?? view.moves.length),
    promote: isMainLine ? null : () => act.edit("promote"),
    makeMain: isMainLine ? null : () => act.edit("make_main"),
    remove: ply > 0 ? () => act.edit("remove") : null,
    undo: view.canUndo ? () => act.travel("undo") : null,
    redo: view.canRedo ? () => act.travel("redo") : null,
    pass: survey(position).isOver ? null : () => act.play(["pass"]),
  } satisfies Partial<Commands>;
}

function Controls({ editing, commands }: { editing: Editing; commands: Commands }): JSX.Element {
  const { study, position, link } = editing;
  return (
    <>
      <Button icon="undo" disabled={!commands.undo} onClick={() => commands.undo?.()} data-repeats>
        {t("game.undo")}
      </Button>
      <Button icon="redo" disabled={!commands.redo} onClick={() => commands.redo?.()} data-repeats>
        {t("command.redo")}
      </Button>
      <Button icon="pencil" onClick={() => commands.setUp?.()}>
        {t("analysis.setUp")}
      </Button>
      <Button icon="pass" disabled={!commands.pass} onClick={() => commands.pass?.()}>
        {t("game.pass")}
      </Button>
      <PasteButton usualRule={position.rule} />
      <ShareButton
        link={link}
        name={study.entry.value?.name}
        write={(format) => study.module.write(format)}
      >
        {study.entry.value && <ServerChoices entry={study.entry.value} />}
      </ShareButton>
    </>
  );
}

function SavingFailure({ study }: { study: OpenStudy }): JSX.Element | null {
  if (study.failure.value === null) return null;
  return (
    <div class="note error" role="alert">
      <p>
        {explain(study.failure.value)} {t("editor.saveFailed")}
      </p>
      <Button onClick={() => study.sync()}>{t("action.retry")}</Button>
    </div>
  );
}

export function Editor({ editing, tab, onTab, onMode }: Props): JSX.Element {
  const { study, view, position } = editing;
  const [tool, setTool] = useState<Tool>("stones");
  const [labelled, setLabelled] = useState<Point | null>(null);
  const [showsKeys, setShowsKeys] = useState(false);
  const [panelMarks, setPanelMarks] = useState<Mark[]>([]);
  const [commentsAsked, setCommentsAsked] = useState(0);
  const id = useId();
  const seen = survey(position);
  const unfinished = unfinishedGameIn(position);
  const isOpen = !seen.isOver && !unfinished;

  const show = (next: Tab) => (): void => {
    if (next === tab) return;
    setTool("stones");
    setPanelMarks([]);
    onTab(next);
  };
  const take = (next: Tool) => (): void => {
    show("moves")();
    setTool(next === tool ? "stones" : next);
  };
  const commands: Commands = {
    ...treeCommands(editing),
    comment() {
      show("moves")();
      setCommentsAsked(commentsAsked + 1);
    },
    label: take("label"),
    triangle: take("triangle"),
    square: take("square"),
    circle: take("circle"),
    cross: take("cross"),
    stones: () => setTool("stones"),
    setUp: () => onMode("setUp"),
    drill: view.next.length > 0 && !unfinished ? () => onMode("drill") : null,
    board: () => focus("[role=gridcell][tabindex='0']"),
    moves: show("moves"),
    engine: show("engine"),
    search: show("search"),
    keys: () => setShowsKeys(true),
  };
  useKeys(commands);
  useLayoutEffect(() => void (commentsAsked > 0 && focus(".comment")), [commentsAsked]);

  const pick = (point: Point): void => {
    // After a click the arrow keys should step through the line, and not across the board.
    document.querySelector<HTMLElement>("[role=gridcell]:focus:not(:focus-visible)")?.blur();

    if (tool === "label") setLabelled(point);
    else if (tool !== "stones") editing.edit("mark", point, tool);
    else if (isPlayable(position, point)) editing.play([point]);
  };
  const panel: PanelProps = {
    position,
    wasPlayed: editing.wasPlayed,
    onPlay: editing.play,
    onKeep: (lines, comment) => editing.edit("add", lines, comment),
    onMarks: setPanelMarks,
  };
  const covered = panelMarks.map(({ at }) => at);

  return (
    <Desk
      title={`${study.entry.value?.name ?? t("home.analysis")} · ${t(`rule.${position.rule}`)}`}
      position={position}
      marks={unfinished ? [] : [...(isOpen ? threatMarks(seen.threats) : []), ...panelMarks]}
      signs={unfinished ? [] : signsOf(view, covered)}
      onPick={seen.isOver && tool === "stones" ? null : pick}
      chart={
        <div class="tabs panel-tabs" role="tablist" data-repeats>
          {tabs.map((each) => (
            <button id={id + each} role="tab" aria-selected={each === tab} onClick={show(each)}>
              {t(`command.${each}`)}
            </button>
          ))}
        </div>
      }
      stepper={
        <Stepper
          length={view.moves.length - view.setUp}
          ply={view.ply - view.setUp}
          caption={openingNameIn(position)}
          onSeek={(ply) => editing.seek(view.setUp + ply)}
        />
      }
      controls={<Controls editing={editing} commands={commands} />}
      remark={
        unfinished ? (
          <UnfinishedGameNote href={unfinished} />
        ) : tool === "stones" ? (
          <Situation seen={seen} />
        ) : (
          <Remark headline={t("editor.toolInHand", { tool: t(`command.${tool}`) })} />
        )
      }
    >
      <SavingFailure study={study} />
      {study.entry.value && <ServerNews entry={study.entry.value} />}
      <div class={`tab-panel ${tab}-tab`} role="tabpanel" aria-labelledby={id + tab}>
        {tab === "moves" && <MovesPanel editing={editing} commands={commands} tool={tool} />}
        {tab === "engine" && <ThinkingPanel {...panel} />}
        {tab === "search" && <SearchPanel {...panel} />}
      </div>
      {labelled && (
        <LabelDialog editing={editing} at={labelled} onClose={() => setLabelled(null)} />
      )}
      {showsKeys && <KeysDialog onClose={() => setShowsKeys(false)} />}
    </Desk>
  );
}
