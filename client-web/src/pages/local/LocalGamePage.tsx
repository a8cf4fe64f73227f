// Playing on this device: against the computer, or two people at one screen.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

import { variantFor } from "../../device/settings";
import { ask, warmUp } from "../../engine/engine";
import { judge, traits } from "../../engine/rules";
import { GameScreen } from "../../game-screen/GameScreen";
import { PracticeButton, PracticeTools, usePractice } from "../../game-screen/local/practice";
import { ComputerSetup, NextRival, TwoPlayerSetup } from "../../game-screen/local/Setup";
import {
  LocalSeats,
  localTitle,
  LocalVerdict,
  opponentText,
  winnerToBe,
} from "../../game-screen/local/status";
import { actingIn } from "../../game-screen/opening/acting";
import { openingSentence } from "../../game-screen/opening/sentence";
import { ResignButton, Turn } from "../../game-screen/parts";
import { LocalReviewButton } from "../../game-screen/review-buttons";
import { explain, t } from "../../i18n/words";
import { shortestThoughtMs } from "../../limits";
import { pastGames } from "../../local/history";
import {
  again,
  isComputersTurn,
  type LocalGame,
  played,
  playerColor,
  resigned,
  twoPlayerGame,
  undone,
} from "../../local/local-game";
import { savedGames, saveGame, slotOf, wouldBeLost } from "../../local/saved-games";
import { Button } from "../../ui/controls";
import { confirm, Dialog } from "../../ui/Dialog";
import { Card, Page } from "../../ui/Page";
import { useTitle } from "../../ui/title";

/** Lets the computer act when it must. Any change to the game cancels its thinking. */
function useComputer(game: LocalGame): { failure: unknown; retry: () => void } {
  const [failure, setFailure] = useState<unknown>(null);
  const [attempts, setAttempts] = useState(0);

  useEffect(() => {
    const { computer } = game;
    setFailure(null);
    if (!computer || !isComputersTurn(game)) return;

    const thinking = new AbortController();
    const pause = new Promise((resolve) => setTimeout(resolve, shortestThoughtMs));
    const isWanted = (): boolean => !thinking.signal.aborted && savedGames.computer.value === game;
    Promise.all([ask("act", { game, computer }, thinking.signal), pause])
      .then(([action]) => isWanted() && saveGame(played(game, action)))
      .catch((error: unknown) => isWanted() && setFailure(error));
    return () => thinking.abort();
  }, [game, attempts]);

  return { failure, retry: () => setAttempts(attempts + 1) };
}

function playerToAct(game: LocalGame): string {
  const { turn, openerColor } = judge(game);
  return t(turn === openerColor ? "player.first" : "player.second");
}

/** Who must act when two people play. During an opening, the colours are not yet theirs. */
function sideToAct(game: LocalGame): string {
  const { turn, inOpening } = judge(game);
  return inOpening ? playerToAct(game) : t(`color.${turn}`);
}

function turnText(game: LocalGame): string {
  if (game.computer) return t(isComputersTurn(game) ? "turn.thinking" : "turn.yours");
  return t("turn.of", { name: sideToAct(game) });
}

function UndoButton({ game }: { game: LocalGame }): JSX.Element {
  const undo = (): void => {
    // The computer may have moved while the player read the warning.
    const now = slotOf(game).value;
    const earlier = now?.id === game.id && undone(now);
    if (earlier) saveGame(earlier);
  };
  const warn = (): void =>
    confirm({
      title: t("game.undoTitle"),
      text: t("game.undoText"),
      action: t("game.undo"),
      onYes: undo,
    });

  return (
    <Button
      icon="undo"
      data-repeats
      disabled={!undone(game)}
      onClick={game.points > 0 ? warn : undo}
    >
      {t("game.undo")}
    </Button>
  );
}

function NewGameButton({ game }: { game: LocalGame }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const Setup = game.computer ? ComputerSetup : TwoPlayerSetup;
  const start = (next: LocalGame): void => {
    setOpen(false);
    saveGame(next);
  };

  return (
    <>
      <Button icon="plus" onClick={() => setOpen(true)}>
        {t("game.newButton")}
      </Button>
      {isOpen && (
        <Dialog title={t("game.new")} onClose={() => setOpen(false)}>
          {wouldBeLost(game) && <p class="note">{t("game.replaceText")}</p>}
          <Setup onStart={start} />
        </Dialog>
      )}
    </>
  );
}

function Controls({ game, onPass }: { game: LocalGame; onPass: () => void }): JSX.Element {
  const resign = (): void => {
    const now = slotOf(game).value;
    if (now?.id === game.id && !now.result) saveGame(resigned(now));
  };

  return (
    <>
      <UndoButton game={game} />
      {game.result && <LocalReviewButton game={game} />}
      {!game.result && game.points > 0 && <PracticeButton game={game} />}
      {traits(game).allowsPasses && !game.result && (
        <Button
          icon="pass"
          disabled={!judge(game).canPass || isComputersTurn(game)}
          onClick={onPass}
        >
          {t("game.pass")}
        </Button>
      )}
      {game.result ? (
        <Button look="primary" onClick={() => saveGame(again(game))}>
          {t("game.again")}
        </Button>
      ) : (
        <ResignButton loser={game.computer ? null : sideToAct(game)} onResign={resign} />
      )}
      <NewGameButton game={game} />
    </>
  );
}

function LocalScreen({ game }: { game: LocalGame }): JSX.Element {
  const { failure, retry } = useComputer(game);
  const { result } = game;
  const { inOpening } = judge(game);
  const mayAct = !result && !isComputersTurn(game);
  const acting = mayAct
    ? actingIn(game.id, game, (action) => saveGame(played(game, action)))
    : null;
  // There are no hints in an opening, whose words need the room.
  const hasTools = !result && game.points === 0 && !inOpening;
  // The next opponent follows from this game's result, once that is in the history.
  const isCounted = result && game.computer && pastGames.value?.some(({ id }) => id === game.id);
  const practice = usePractice(game, mayAct && !inOpening);
  useTitle(game.computer && mayAct ? t("turn.yours") : opponentText(game));

  const turn = failure ? (
    <small>{explain(failure)}</small>
  ) : (
    <Turn
      text={turnText(game)}
      game={game}
      actor={playerToAct(game)}
      viewer={playerColor(game)}
      sentence={openingSentence(game, acting)}
    >
      {practice.advice ?? winnerToBe(game)}
    </Turn>
  );
  return (
    <GameScreen
      game={game}
      result={result}
      title={localTitle(game)}
      seats={<LocalSeats game={game} />}
      status={result ? <LocalVerdict game={game} result={result} /> : turn}
      prompt={
        <>
          {isCounted && <NextRival onPick={(rung) => saveGame(again(game, rung))} />}
          {failure !== null && <Button onClick={retry}>{t("action.retry")}</Button>}
        </>
      }
      controls={<Controls game={game} onPass={() => acting?.act({ move: "pass" })} />}
      marks={practice.marks}
      tools={hasTools && <PracticeTools {...practice} />}
      acting={acting}
    />
  );
}

export function ComputerPage(): JSX.Element {
  useEffect(warmUp, []);

  const game = savedGames.computer.value;
  if (game) return <LocalScreen game={game} />;
  return (
    <Page title={t("page.computer")} width="narrow">
      <Card>
        <ComputerSetup onStart={saveGame} />
      </Card>
    </Page>
  );
}

export function TwoPlayersPage(): JSX.Element | null {
  const game = savedGames.twoPlayers.value;
  useLayoutEffect(() => {
    if (!game) saveGame(twoPlayerGame(variantFor("twoPlayers")));
  }, [game]);

  return game && <LocalScreen game={game} />;
}
