// The organiser's buttons that are always at hand: start a round, pause and resume.
// A moderator only pauses and resumes.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { t } from "../../i18n/words";
import { Switch } from "../../ui/controls";
import { Form } from "../../ui/Form";
import type { TournamentProps } from "../following";

export function RoundControls({ tournament }: TournamentProps): JSX.Element | null {
  const { change, status, format, round, rounds, open_boards, paused, next_in_ms } = tournament;
  const [real_boards, setRealBoards] = useState(tournament.real_boards);
  const isArena = format === "arena";
  const isDue = status === "waiting" || (!isArena && open_boards === 0 && round !== rounds);
  const canStart = isDue && tournament.may_organise;
  const runsItself =
    next_in_ms !== null || (status === "playing" && tournament.round_break_s !== null);
  const isChoiceLost = runsItself && real_boards !== tournament.real_boards;

  // Naming the round keeps a second press, or a second organiser, from starting two.
  const start = (): Promise<void> => change("POST", ["start"], { round: round + 1, real_boards });
  if (!canStart && !runsItself && !paused) return null;

  return (
    <>
      {canStart && !isArena && (
        <Switch
          label={t("organise.realBoards")}
          hint={isChoiceLost ? t("organise.realBoards.hint") : undefined}
          checked={real_boards}
          onChange={setRealBoards}
        />
      )}
      <div class="buttons">
        {canStart && (
          <Form
            key={round}
            action={isArena ? t("setup.start") : t("organise.startRound", { round: round + 1 })}
            onSubmit={start}
          />
        )}
        {(runsItself || paused) && (
          <Form
            key="pause"
            action={t(paused ? "organise.resume" : "organise.pause")}
            look="plain"
            onSubmit={() => change("PUT", [], { paused: !paused })}
          />
        )}
      </div>
    </>
  );
}
