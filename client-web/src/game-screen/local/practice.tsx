// Hints and the threat overlay, for a game on this device that earns no points.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Mark } from "../../board/Picture";
import { pointer, threatMarks, threatText } from "../../board/threats";
import type { Hint, Threat } from "../../engine/study";
import { useThought } from "../../engine/thought";
import { explain, t } from "../../i18n/words";
import type { LocalGame } from "../../local/local-game";
import { saveGame, slotOf } from "../../local/saved-games";
import { unfinishedGameIn } from "../../positions/fair-play";
import { positionOf } from "../../terms";
import { Button } from "../../ui/controls";
import { confirm } from "../../ui/Dialog";

interface Practice {
  marks: Mark[];
  /** The hint, or else the threats, in words. */
  advice: string | null;
  /** Null while there is no move to hint at. */
  askForHint: (() => void) | null;
}

const showsThreats = signal(false);

function hintText({ point, reason, makes }: Hint): string {
  return t(`hint.${reason}`, { point, shape: makes ? t(`shape.${makes}`) : "" });
}

function threatsText(threats: Threat[]): string {
  const [strongest, next] = new Set(threats.map(threatText));
  return strongest ? `${strongest} ${next ?? ""}` : t("threat.none");
}

/** `isToMove` tells whether a person is about to place a stone of their own. */
export function usePractice(game: LocalGame, isToMove: boolean): Practice {
  const [hinted, setHinted] = useState<LocalGame | null>(null);
  const isOffered = isToMove && game.points === 0;
  const isBarred = isOffered && unfinishedGameIn(positionOf(game)) !== null;
  const position = isOffered && !isBarred ? positionOf(game) : null;
  const hint = useThought("hint", hinted === game ? position : null);
  const threats = useThought("survey", showsThreats.value ? position : null).value?.threats;

  const advice = (): string | null => {
    if (isBarred) return t("fair.noHints");
    if (hint.failure) return explain(hint.failure);
    if (hint.value) return hintText(hint.value);
    if (position && hinted === game) return t("study.thinking");
    return threats ? threatsText(threats) : null;
  };
  const askForHint = (): void => {
    if (game.computer && !game.wasAided) saveGame({ ...game, wasAided: true });
    setHinted(slotOf(game).value);
  };
  return {
    marks: [...threatMarks(threats ?? []), ...(hint.value ? [pointer(hint.value.point)] : [])],
    advice: advice(),
    askForHint: position && askForHint,
  };
}

function offerPractice(game: LocalGame): void {
  confirm({
    title: t("practice.title"),
    text: t("practice.text"),
    action: t("practice.start"),
    onYes() {
      // The computer may have moved while the player read the warning.
      const now = slotOf(game).value;
      if (now?.id === game.id && !now.result) saveGame({ ...now, points: 0 });
    },
  });
}

export function PracticeButton({ game }: { game: LocalGame }): JSX.Element {
  return (
    <Button icon="bulb" onClick={() => offerPractice(game)}>
      {t("practice.start")}
    </Button>
  );
}

export function PracticeTools({ askForHint }: Practice): JSX.Element {
  return (
    <>
      <Button
        look="quiet"
        icon="eye"
        aria-pressed={showsThreats.value}
        onClick={() => (showsThreats.value = !showsThreats.value)}
      >
        {t("study.threats")}
      </Button>
      <Button look="quiet" icon="bulb" disabled={!askForHint} onClick={() => askForHint?.()}>
        {t("study.hint")}
      </Button>
    </>
  );
}
