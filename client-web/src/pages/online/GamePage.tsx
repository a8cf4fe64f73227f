// An online game, for its players and its spectators, while it lasts and after.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { judge } from "../../engine/rules";
import { GameScreen } from "../../game-screen/GameScreen";
import { Chat } from "../../game-screen/online/Chat";
import { OnlineControls, OnlinePrompt } from "../../game-screen/online/controls";
import { OnlineSeats, OnlineStatus } from "../../game-screen/online/status";
import { useWayToStandings } from "../../game-screen/online/way-to-standings";
import { WayBack } from "../../game-screen/online/WayBack";
import { pairingText, termsText } from "../../i18n/wording";
import { explain, t } from "../../i18n/words";
import { isMyTurn, liveGames, sendMove, showGame, watchFailure } from "../../online/games";
import { type LiveGame, seatOf } from "../../online/live-game";
import { isLockedOut } from "../../online/lost-seat";
import { identity } from "../../online/session";
import { codeOf } from "../../refusal";
import { type Move, withAction } from "../../terms";
import { withdrawQuestion } from "../../ui/Dialog";
import { Waiting } from "../../ui/loading";
import { attempt, notifyRefusal } from "../../ui/notices";
import { DeadEnd, Page } from "../../ui/Page";
import { useTitle } from "../../ui/title";
import { Invitation } from "./Invitation";

function OnlineScreen({ live }: { live: LiveGame }): JSX.Element {
  const { state, sentMove } = live;
  const mine = seatOf(state, identity.value);
  const mayPlace = isMyTurn(live) && judge(state).openChoices.length === 0;
  const wayToStandings = useWayToStandings({ live, mine });
  const prompt = mine ? (
    <OnlinePrompt live={live} mine={mine} />
  ) : (
    isLockedOut(state) && <WayBack />
  );
  useTitle(pairingText(state));
  useLayoutEffect(withdrawQuestion, [state.status]);

  const play = (move: Move): void => {
    try {
      // The server would refuse it too, but only after the stone had shown.
      judge(withAction(state, { move }));
      attempt(sendMove(live, move));
    } catch (error) {
      notifyRefusal(error);
    }
  };

  return (
    <GameScreen
      game={sentMove ? withAction(state, { move: sentMove }) : state}
      result={state.result}
      title={termsText(state)}
      seats={<OnlineSeats live={live} />}
      status={<OnlineStatus live={live} mine={mine} />}
      prompt={wayToStandings ?? prompt}
      controls={<OnlineControls live={live} mine={mine} onPass={() => play("pass")} />}
      isChoosing={isMyTurn(live) && !mayPlace}
      chat={<Chat live={live} mine={mine} />}
      forbidden={sentMove ? [] : state.forbidden}
      onPick={mayPlace ? play : null}
    />
  );
}

function failureTitle(failure: unknown): string {
  const code = codeOf(failure);
  if (code === "client_outdated") return t("state.outdated");
  if (code === "shut_out") return t("state.shutOut");
  return t(code === "no_such_game" ? "state.noGame" : "state.crashed");
}

export function GamePage({ parameter }: { parameter: string }): JSX.Element {
  useLayoutEffect(() => showGame(parameter), [parameter]);

  const live = liveGames.value.get(parameter);
  const failure = watchFailure.value;
  if (!live && !failure) return <Waiting text={t("state.connecting")} />;
  if (!live) {
    return <DeadEnd title={failureTitle(failure)} text={explain(failure)} />;
  }

  const { state } = live;
  if (state.status === "waiting" && isLockedOut(state)) {
    return (
      <Page title={termsText(state)} width="narrow">
        <WayBack />
      </Page>
    );
  }
  if (state.status === "waiting") return <Invitation state={state} />;
  if (state.result?.reason === "aborted" && (state.black === null || state.white === null)) {
    return <DeadEnd title={t("invite.over")} text={t("invite.overText")} />;
  }
  return <OnlineScreen live={live} />;
}
