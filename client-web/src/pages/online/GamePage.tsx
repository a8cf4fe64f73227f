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
import { actingIn } from "../../game-screen/opening/acting";
import { pairingText, termsText } from "../../i18n/wording";
import { explain, t } from "../../i18n/words";
import { isMyTurn, liveGames, sendAction, showGame, watchFailure } from "../../online/games";
import { type LiveGame, seatOf } from "../../online/live-game";
import { isLockedOut } from "../../online/lost-seat";
import { identity } from "../../online/session";
import { codeOf } from "../../refusal";
import { type Action, withAction } from "../../terms";
import { withdrawQuestion } from "../../ui/Dialog";
import { Waiting } from "../../ui/loading";
import { attempt } from "../../ui/notices";
import { DeadEnd, Page } from "../../ui/Page";
import { useTitle } from "../../ui/title";
import { Invitation } from "./Invitation";

function OnlineScreen({ live }: { live: LiveGame }): JSX.Element {
  const { state, sent } = live;
  const mine = seatOf(state, identity.value);
  const wayToStandings = useWayToStandings({ live, mine });
  const prompt = mine ? (
    <OnlinePrompt live={live} mine={mine} />
  ) : (
    isLockedOut(state) && <WayBack />
  );
  useTitle(pairingText(state));
  useLayoutEffect(withdrawQuestion, [state.status]);

  const act = (action: Action): void => {
    // The server would refuse it too, but only after it had shown.
    judge(withAction(state, action));
    attempt(sendAction(live, action));
  };
  const acting = isMyTurn(live) ? actingIn(state.game, state, act) : null;

  return (
    <GameScreen
      game={sent ? withAction(state, sent) : state}
      result={state.result}
      title={termsText(state)}
      seats={<OnlineSeats live={live} />}
      status={<OnlineStatus live={live} mine={mine} acting={acting} />}
      prompt={wayToStandings ?? prompt}
      controls={
        <OnlineControls live={live} mine={mine} onPass={() => acting?.act({ move: "pass" })} />
      }
      chat={<Chat live={live} mine={mine} />}
      acting={acting}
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
