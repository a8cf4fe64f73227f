// A game against the computer from the position on the board. Its moves go into the tree, and it
// is never saved as a game, so it earns nothing.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { randomUint32 } from "../../../device/random";
import { isReachable, survey } from "../../../engine/facts";
import { positionText } from "../../../engine/module";
import { useThought } from "../../../engine/thought";
import { explain, t } from "../../../i18n/words";
import { shortestThoughtMs } from "../../../limits";
import { type Color, colors, levels } from "../../../terms";
import { Button } from "../../../ui/controls";
import { Select } from "../../../ui/Select";
import type { PanelProps } from "../panel";
import { prefer, preferences } from "./preferences";

export function Sparring(props: PanelProps & { onEnd: () => void }): JSX.Element {
  const { position, wasPlayed, onPlay, onEnd } = props;
  const { mover, isOver } = survey(position);
  const [player, setPlayer] = useState(mover);
  const [seed] = useState(randomUint32);
  // After a step back the computer waits to be asked, or the player could go no further back.
  const [askedAt, setAskedAt] = useState<string | null>(null);
  const text = positionText(position);
  const isDue = wasPlayed || askedAt === text;
  useEffect(() => setAskedAt(null), [text]);

  const hasLevels = isReachable(position);
  const level = hasLevels ? preferences.value.level : "master";
  const isComputersTurn = !isOver && mover !== player;
  const question = isComputersTurn && isDue ? { position, level, seed } : null;
  const { value: move, failure } = useThought("spar", question);

  const play = useRef(onPlay);
  play.current = onPlay;
  useEffect(() => {
    if (!move) return;
    const timer = setTimeout(() => play.current([move]), shortestThoughtMs);
    return () => clearTimeout(timer);
  }, [move, text]);

  const takeColor = (color: Color): void => {
    setPlayer(color);
    setAskedAt(text);
  };
  const status = (): string => {
    if (failure !== undefined) return explain(failure);
    if (isOver) return "";
    if (!isComputersTurn) return t("turn.yours");
    return t(isDue ? "turn.thinking" : "thinking.waiting");
  };
  return (
    <>
      <p role="status">{status()}</p>
      <div class="buttons">
        {isComputersTurn && !isDue && (
          <Button onClick={() => setAskedAt(text)}>{t("thinking.letMove")}</Button>
        )}
        <Button onClick={onEnd}>{t("thinking.back")}</Button>
      </div>
      <div class="options">
        <Select
          label={t("setup.color")}
          options={colors}
          value={player}
          wording={(color) => t(`color.${color}`)}
          onChange={takeColor}
        />
        <Select
          label={t("thinking.level")}
          options={hasLevels ? levels : [level]}
          value={level}
          wording={(option) => t(`level.${option}`)}
          onChange={(chosen) => prefer({ level: chosen })}
        />
      </div>
      <small>
        {t("thinking.noPoints")} {!hasLevels && t("thinking.onlyMaster")}
      </small>
    </>
  );
}
