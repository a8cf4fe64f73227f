// Entering and correcting results. A real board takes one tap.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import type { BoardResult, Pairing } from "../../api/messages";
import { t } from "../../i18n/words";
import { Button, IconButton } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { notifyRefusal } from "../../ui/notices";
import { Select } from "../../ui/Select";
import type { TournamentProps } from "../following";
import { Pairings } from "../Pairings";
import { entrantText, playersText, type RealNames, resultText } from "../wording";

const outcomes = {
  first: { result: "first" },
  draw: { result: "draw" },
  second: { result: "second" },
  firstByForfeit: { result: "first", forfeit: true },
  secondByForfeit: { result: "second", forfeit: true },
  neither: { result: "neither", forfeit: true },
} satisfies Record<string, BoardResult>;

type Outcome = keyof typeof outcomes;

interface BoardProps {
  pairing: Pairing;
  realNames?: RealNames;
  enter: (outcome: Outcome) => Promise<void>;
}

function outcomeText(outcome: Outcome, { pairing, realNames }: BoardProps): string {
  const { result, forfeit }: BoardResult = outcomes[outcome];
  if (result === "draw") return t("result.draw");
  if (result === "neither") return t("results.neither");

  const name = entrantText((result === "first" ? pairing.first : pairing.second) ?? "", realNames);
  return t(forfeit ? "results.byForfeit" : "results.wins", { name });
}

function ResultDialog({ onClose, ...board }: BoardProps & { onClose: () => void }): JSX.Element {
  const { pairing, realNames, enter } = board;
  const [outcome, setOutcome] = useState<Outcome>(pairing.result === "first" ? "second" : "first");

  return (
    <Dialog title={playersText(pairing, realNames)} onClose={onClose}>
      <Form action={t("results.save")} onSubmit={() => enter(outcome).then(onClose)}>
        <Select
          label={t("profile.result")}
          options={Object.keys(outcomes) as Outcome[]}
          value={outcome}
          wording={(it) => outcomeText(it, board)}
          onChange={setOutcome}
        />
        {pairing.game && !pairing.result && <p class="note error">{t("results.inPlay")}</p>}
        <small>{t("results.logged")}</small>
      </Form>
    </Dialog>
  );
}

function BoardControls(board: BoardProps): JSX.Element {
  const { pairing, enter } = board;
  const [isOpen, setOpen] = useState(false);
  // A tap shows at once, so that the organiser can go straight on to the next board.
  const [sent, setSent] = useState<Outcome | null>(null);
  useLayoutEffect(() => setSent(null), [pairing.result, pairing.forfeit]);

  const tap = (outcome: Outcome): void => {
    setSent(outcome);
    enter(outcome).catch((error: unknown) => {
      setSent(null);
      notifyRefusal(error);
    });
  };
  const button = (outcome: "first" | "draw" | "second"): JSX.Element => {
    const isSet = sent ? sent === outcome : pairing.result === outcome && !pairing.forfeit;
    return (
      <Button
        look={isSet ? "primary" : "plain"}
        aria-label={`${resultText(outcome)}, ${outcomeText(outcome, board)}`}
        aria-pressed={isSet}
        onClick={() => isSet || tap(outcome)}
      >
        {resultText(outcome)}
      </Button>
    );
  };
  return (
    <div class={pairing.real_board ? "entering quick" : "entering"}>
      {pairing.real_board && (["first", "draw", "second"] as const).map(button)}
      <IconButton
        icon="pencil"
        label={t("results.set", { board: pairing.board })}
        onClick={() => setOpen(true)}
      />
      {isOpen && <ResultDialog {...board} onClose={() => setOpen(false)} />}
    </div>
  );
}

export function Results(props: TournamentProps & { realNames?: RealNames }): JSX.Element {
  const { tournament, realNames } = props;

  const controls = (pairing: Pairing, round: number): JSX.Element => {
    const enter = (outcome: Outcome): Promise<void> =>
      tournament.change("PUT", ["rounds", round, "boards", pairing.board], outcomes[outcome]);
    return <BoardControls pairing={pairing} realNames={realNames} enter={enter} />;
  };
  return <Pairings {...props} controls={controls} />;
}
