// The screen of any game, live or past: the board, the players, the moves and the controls.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { Board } from "../board/Board";
import { stonesOf } from "../board/geometry";
import type { Mark } from "../board/Picture";
import { proposalMarks, proposalText } from "../board/proposals";
import { playClick, wakeSound } from "../board/sound";
import { settings } from "../device/settings";
import { isOpeningUnfinished, judge } from "../engine/rules";
import { moveText, openingName } from "../i18n/wording";
import { t } from "../i18n/words";
import type { Game, GameResult } from "../terms";
import { BannerPlace } from "../ui/BannerPlace";
import { type Acting, draftMarks, pickerOf } from "./opening/acting";
import { Decision } from "./opening/Decision";
import { MoveList, Stepper } from "./Replay";

interface Props {
  game: Game;
  result: GameResult | null;
  title: string;
  seats: ComponentChildren;
  status: ComponentChildren;
  /** What waits for the player's answer, such as an offer. An opening's decision goes first. */
  prompt?: ComponentChildren;
  /** Two small buttons, on either side of the status. */
  tools?: ComponentChildren;
  controls: ComponentChildren;
  chat?: ComponentChildren;
  /** Further signs on the present position. */
  marks?: Mark[];
  /** Null unless it is the turn of someone at this screen. */
  acting?: Acting | null;
}

/** How many of `length` moves to show. A new move brings the board back to the present. */
function useShownPly(length: number): [number, (ply: number) => void] {
  const [sought, setSought] = useState<{ ply: number; length: number } | null>(null);
  // A plain effect runs a frame later, and would undo a key that was pressed meanwhile.
  useLayoutEffect(() => setSought(null), [length]);

  const seek = (ply: number): void =>
    setSought({ ply: Math.min(Math.max(ply, 0), length), length });
  return [sought?.length === length ? sought.ply : length, seek];
}

export function useStoneSound(ply: number): void {
  const heard = useRef(ply);
  useEffect(() => {
    if (ply > heard.current && settings.value.sound) playClick();
    heard.current = ply;
  }, [ply]);
}

export function GameScreen(props: Props): JSX.Element {
  const { game, result, title, marks = [], acting } = props;
  const [ply, seek] = useShownPly(game.moves.length);
  useStoneSound(ply);
  useLayoutEffect(() => {
    document.body.classList.add("shows-game");
    return () => document.body.classList.remove("shows-game");
  }, []);

  const moves = game.moves.slice(0, ply);
  const last = moves.at(-1);
  const isPresent = ply === game.moves.length;
  const due = judge(game);
  const isLive = isPresent && !result;
  const onPick = acting && isPresent ? pickerOf(acting) : null;
  const liveMarks = [
    ...due.forbidden.map((at): Mark => ({ at, kind: "forbidden" })),
    ...(acting ? draftMarks(acting) : []),
    ...marks,
  ];

  return (
    <div
      class={isOpeningUnfinished(game) && !result ? "game-screen in-opening" : "game-screen"}
      onClick={() => settings.value.sound && wakeSound()}
    >
      <Board
        size={game.size}
        stones={stonesOf(moves, settings.value.moveNumbers)}
        last={last}
        line={isPresent ? result?.line : undefined}
        marks={[...proposalMarks(game, ply), ...(isLive ? liveMarks : [])]}
        reach={isLive ? due.reach : null}
        allowed={isLive ? due.allowed : null}
        stoneInHand={onPick && due.nextStone}
        onPick={(point) => onPick?.(point)}
      />
      <div class="panel">
        <h1>{title}</h1>
        <div class="seats">{props.seats}</div>
        <p class="unseen" aria-live="polite">
          {[last && moveText(ply - 1, last), proposalText(game, ply)].filter(Boolean).join(" ")}
        </p>
        {props.tools && <div class="tools">{props.tools}</div>}
        <div class="status" role="status">
          {props.status}
          {!isPresent && !result && <small>{t("replay.earlier")}</small>}
        </div>
        <BannerPlace />
        <MoveList moves={game.moves} ply={ply} onSeek={seek} />
        <div class="prompt" aria-live="polite">
          {acting && due.isDecision ? <Decision {...acting} /> : props.prompt}
        </div>
        <Stepper
          length={game.moves.length}
          ply={ply}
          onSeek={seek}
          caption={openingName({ ...game, moves })}
        />
        <div class="controls">{props.controls}</div>
        {props.chat}
      </div>
    </div>
  );
}
