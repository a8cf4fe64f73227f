// Stepping through a game.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

import { StoneIcon } from "../components/players";
import { moveName } from "../i18n/wording";
import { t } from "../i18n/words";
import { colorOfPly, type Move } from "../terms";
import { IconButton } from "../ui/controls";
import { useKept } from "../ui/hooks";

interface Seeking {
  /** How many moves are on the board. */
  ply: number;
  onSeek: (ply: number) => void;
}

/** Only the current move is a tab stop; the arrow keys reach the others. */
export function MoveList({ moves, ply, onSeek }: Seeking & { moves: Move[] }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const keep = useKept();
  const seek = useRef(onSeek);
  seek.current = onSeek;
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    list.current?.scrollTo(0, current ? current.offsetTop - list.current.clientHeight / 2 : 0);
  }, [ply]);

  return (
    <ol ref={list} class="moves" aria-label={t("replay.moves")}>
      {moves.map((move, index) => {
        const isCurrent = index + 1 === ply;
        const isTabStop = index + 1 === Math.max(ply, 1);
        const text = moveName(move);
        return keep(`${index} ${text} ${isCurrent} ${isTabStop}`, () => (
          <li>
            <button
              aria-current={isCurrent}
              tabIndex={isTabStop ? 0 : -1}
              onClick={() => seek.current(index + 1)}
            >
              <small>{index + 1}</small>
              <StoneIcon color={colorOfPly(index)} />
              {text}
            </button>
          </li>
        ));
      })}
    </ol>
  );
}

interface StepperProps extends Seeking {
  length: number;
  /** The name of the opening on the board. */
  caption?: string | null;
}

export function Stepper({ length, ply, onSeek, caption }: StepperProps): JSX.Element {
  useLayoutEffect(() => {
    const targets: Record<string, number> = {
      ArrowLeft: Math.max(ply - 1, 0),
      ArrowRight: Math.min(ply + 1, length),
      Home: 0,
      End: length,
    };
    const press = (event: KeyboardEvent): void => {
      const target = targets[event.key];
      const isTaken = (event.target as Element).closest(
        "input, textarea, select, dialog, [role=grid]",
      );
      if (target !== undefined && !isTaken && !event.altKey && !event.metaKey) onSeek(target);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  const step = (icon: "first" | "previous" | "next" | "last", to: number): JSX.Element => (
    <IconButton
      icon={icon}
      label={t(`replay.${icon}`)}
      disabled={to === ply || to < 0 || to > length}
      onClick={() => onSeek(to)}
    />
  );
  return (
    <div class="stepper" data-repeats>
      {step("first", 0)}
      {step("previous", ply - 1)}
      <span>
        {ply} / {length}
        {caption && <small title={t("setup.opening")}> {caption}</small>}
      </span>
      {step("next", ply + 1)}
      {step("last", length)}
    </div>
  );
}
