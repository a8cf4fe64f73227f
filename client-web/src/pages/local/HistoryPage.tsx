// The player's online games, and those that were played on this device with their points.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { GameRow, ResultBadge } from "../../components/GameRow";
import { SafariWarning } from "../../components/SafariWarning";
import { GameScreen } from "../../game-screen/GameScreen";
import {
  claimText,
  LocalSeats,
  localTitle,
  LocalVerdict,
  opponentText,
} from "../../game-screen/local/status";
import { LocalReviewButton } from "../../game-screen/review-buttons";
import { dateText, numberText, pointsText, variantText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { pageSize } from "../../limits";
import { recheckWins } from "../../local/claims";
import { adopt, guestWins, undecidedWins } from "../../local/filing";
import { type PastGame, pastGames, visibleGames } from "../../local/history";
import { isOwn } from "../../local/owners";
import { useStanding } from "../../local/standing";
import { pathTo } from "../../navigation/paths";
import { navigate } from "../../navigation/router";
import { isLoggedIn } from "../../online/session";
import { Button } from "../../ui/controls";
import { Waiting } from "../../ui/loading";
import { Card, DeadEnd, Figures, Page } from "../../ui/Page";
import { useTitle } from "../../ui/title";
import { GuestWinsQuestion } from "../account/GuestWinsQuestion";
import { NameQuestions } from "../account/NameQuestions";
import { OnlineHistory } from "../online/OnlineHistory";

function PastGameRow({ game }: { game: PastGame }): JSX.Element {
  const isGuests = !isOwn(game);
  const wasDeclined = guestWins.value.includes(game) && !undecidedWins.value.includes(game);
  const facts = [variantText(game), dateText(game.endedAt), isGuests && t("player.guest")];

  return (
    <GameRow
      href={pathTo("pastGame", game.id)}
      game={game}
      title={opponentText(game)}
      detail={
        <>
          {facts.filter(Boolean).join(" · ")}
          {game.claim && (
            <span class={`claim ${game.claim.status}`}>
              {pointsText(game.points)} · {claimText(game)}
            </span>
          )}
        </>
      }
      badge={<ResultBadge result={game.result} color={game.color} />}
    >
      {wasDeclined && <Button onClick={() => void adopt([game])}>{t("guestWins.add")}</Button>}
    </GameRow>
  );
}

export function HistoryPage(): JSX.Element {
  const [shown, setShown] = useState(pageSize);
  const { points } = useStanding();
  const games = visibleGames.value;
  const own = games.filter(isOwn);
  const wins = own.filter(({ result, color }) => color && result?.winner === color);
  const needsLogin = !isLoggedIn.value && own.some(({ claim }) => claim?.status === "unsent");
  const isRead = pastGames.value !== null;
  useEffect(() => void recheckWins(games.slice(shown - pageSize, shown)), [isRead, shown]);

  return (
    <Page title={t("page.history")}>
      <OnlineHistory />
      <h2>{t("history.list")}</h2>
      <Figures
        figures={[
          [t("history.points"), numberText(points)],
          [t("history.wins"), numberText(wins.length)],
          [t("history.games"), numberText(own.length)],
        ]}
      />
      <NameQuestions showsDeclined />
      <GuestWinsQuestion />
      {needsLogin && (
        <p class="note">
          {t("history.needsLogin")} <a href={pathTo("logIn")}>{t("page.logIn")}</a>
        </p>
      )}
      <SafariWarning />
      <Card>
        {pastGames.value && games.length === 0 && <p class="empty">{t("history.empty")}</p>}
        <ul class="rows">
          {games.slice(0, shown).map((game) => (
            <PastGameRow key={game.id} game={game} />
          ))}
        </ul>
        {games.length > shown && (
          <Button look="quiet" onClick={() => setShown(shown + pageSize)}>
            {t("action.more")}
          </Button>
        )}
      </Card>
    </Page>
  );
}

function PastScreen({ game }: { game: PastGame }): JSX.Element {
  useTitle(opponentText(game));
  return (
    <GameScreen
      game={game}
      result={game.result}
      title={localTitle(game)}
      seats={<LocalSeats game={game} />}
      status={game.result && <LocalVerdict game={game} result={game.result} />}
      controls={
        <>
          <LocalReviewButton game={game} />
          <Button icon="clock" onClick={() => navigate(pathTo("history"))}>
            {t("page.history")}
          </Button>
        </>
      }
    />
  );
}

export function PastGamePage({ parameter }: { parameter: string }): JSX.Element {
  if (!pastGames.value) return <Waiting />;

  const game = visibleGames.value.find(({ id }) => id === parameter);
  if (!game) return <DeadEnd title={t("state.noGame")} text={t("history.elsewhere")} />;
  return <PastScreen game={game} />;
}
