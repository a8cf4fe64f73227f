// What a player can do in an online game besides moving.
import type { JSX } from "preact";

import type { GameState, Offer } from "../../api/messages";
import { isOpeningUnfinished, judge, traits } from "../../engine/rules";
import { t } from "../../i18n/words";
import { pathTo } from "../../navigation/paths";
import { navigate } from "../../navigation/router";
import { command, type GameCommand, gamesToMoveIn, isMyTurn } from "../../online/games";
import type { LiveGame } from "../../online/live-game";
import { type Color, isSlow, opposite } from "../../terms";
import { Button } from "../../ui/controls";
import { attempt } from "../../ui/notices";
import { ResignButton } from "../parts";
import { OnlineReviewButton } from "../review-buttons";
import { Countdown, type Seated, useGameTime } from "./status";

function tell({ game }: GameState, body: GameCommand): () => void {
  return () => attempt(command(game, body));
}

function OfferPrompt({ state, offer }: { state: GameState; offer: Offer }): JSX.Element {
  const { what, seq: offer_seq } = offer;
  return (
    <div class="question">
      <p>{t(`offer.${what}.received`)}</p>
      <Button onClick={tell(state, { type: "decline", what, offer_seq })}>
        {t("action.decline")}
      </Button>
      <Button look="primary" onClick={tell(state, { type: "accept", what, offer_seq })}>
        {t("action.accept")}
      </Button>
    </div>
  );
}

function ClaimPrompt({ live, claimAt }: { live: LiveGame; claimAt: number }): JSX.Element {
  const isDue = useGameTime(live) >= claimAt;
  return (
    <div class="question">
      <p>
        {t(isDue ? "game.left" : "game.claimIn")}{" "}
        {!isDue && <Countdown live={live} endsAt={claimAt} />}
      </p>
      {isDue && (
        <Button look="primary" onClick={tell(live.state, { type: "claim" })}>
          {t("game.claim")}
        </Button>
      )}
    </div>
  );
}

/** Leads from a slow game in which the player has moved to the next that waits for them. */
function NextGamePrompt({ live }: { live: LiveGame }): JSX.Element | null {
  const games = gamesToMoveIn.value;
  const [next] = games;
  if (!next || isMyTurn(live)) return null;

  return (
    <div class="question">
      <p>{t("slow.otherTurns", { count: games.length })}</p>
      <Button look="primary" onClick={() => navigate(pathTo("game", next.state.game))}>
        {t("slow.nextGame")}
      </Button>
    </div>
  );
}

/** The most urgent thing for the player: an offer, a win to claim, or another game. */
export function OnlinePrompt({ live, mine }: { live: LiveGame; mine: Color }): JSX.Element | null {
  const { state } = live;
  const offer = state.offers.find(({ by }) => by !== mine);
  if (offer) return <OfferPrompt state={state} offer={offer} />;
  if (isSlow(state)) return <NextGamePrompt live={live} />;

  const claimAt = live.claimAt[opposite(mine)];
  const canBeClaimed = state.status === "playing" && state.abort_in_ms === null;
  return canBeClaimed && claimAt !== undefined ? <ClaimPrompt {...{ live, claimAt }} /> : null;
}

function OfferButton({ live, mine, what }: Seated & { what: Offer["what"] }): JSX.Element {
  const { state } = live;
  const made = state.offers.find((offer) => offer.what === what && offer.by === mine);
  const icon = ({ draw: "draw", takeback: "undo", rematch: undefined } as const)[what];

  return (
    <Button
      icon={icon}
      disabled={what === "takeback" && isOpeningUnfinished(state)}
      look={what === "rematch" && !made ? "primary" : "plain"}
      onClick={tell(
        state,
        made ? { type: "withdraw", what, offer_seq: made.seq } : { type: "offer", what },
      )}
    >
      {t(made ? "offer.withdraw" : `offer.${what}`)}
    </Button>
  );
}

function AfterGame(seated: Seated): JSX.Element {
  const { rematch, status, tournament } = seated.live.state;
  const offersRematch = !rematch && !tournament && seated.mine && status === "ended";
  return (
    <>
      {rematch && (
        <Button look="primary" onClick={() => navigate(pathTo("game", rematch))}>
          {t("game.toRematch")}
        </Button>
      )}
      {offersRematch && <OfferButton {...seated} what="rematch" />}
      {status === "ended" && <OnlineReviewButton state={seated.live.state} mine={seated.mine} />}
      {tournament ? (
        <Button icon="trophy" onClick={() => navigate(pathTo("tournament", tournament))}>
          {t("tournament.standings")}
        </Button>
      ) : (
        <Button icon="globe" onClick={() => navigate(pathTo("lobby"))}>
          {t("game.toLobby")}
        </Button>
      )}
    </>
  );
}

export function OnlineControls({
  onPass,
  ...seated
}: Seated & { onPass: () => void }): JSX.Element {
  const { live, mine } = seated;
  const { state } = live;
  if (!mine || state.status === "ended") return <AfterGame {...seated} />;

  const isUnderWay = state.abort_in_ms === null;
  const canAbort = !isUnderWay && !state.tournament;
  const hasOffers = isUnderWay && !state.computer;
  return (
    <>
      {hasOffers && !state.tournament && <OfferButton {...seated} what="takeback" />}
      {hasOffers && <OfferButton {...seated} what="draw" />}
      {traits(state).allowsPasses && (
        <Button icon="pass" disabled={!isMyTurn(live) || !judge(state).canPass} onClick={onPass}>
          {t("game.pass")}
        </Button>
      )}
      {canAbort ? (
        <Button icon="close" onClick={tell(state, { type: "abort" })}>
          {t("game.abort")}
        </Button>
      ) : (
        <ResignButton onResign={tell(state, { type: "resign" })} />
      )}
    </>
  );
}
