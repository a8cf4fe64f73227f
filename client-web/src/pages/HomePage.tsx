// The first page: one tap starts a game.
import type { JSX } from "preact";

import { stonesOf } from "../board/geometry";
import { Picture } from "../board/Picture";
import { GameRow, OwnGameRows } from "../components/GameRow";
import { SafariWarning } from "../components/SafariWarning";
import { offlineUse } from "../device/offline-use";
import { judge } from "../engine/rules";
import { ComputerSetup } from "../game-screen/local/Setup";
import { opponentText, winnerToBe } from "../game-screen/local/status";
import { variantText } from "../i18n/wording";
import { t } from "../i18n/words";
import { isUnderWay, type LocalGame } from "../local/local-game";
import { isOwn } from "../local/owners";
import { allSavedGames, savedGames, saveGame, wouldBeLost } from "../local/saved-games";
import { pathTo } from "../navigation/paths";
import { navigate } from "../navigation/router";
import { ownGames } from "../online/games";
import { isLoggedIn } from "../online/session";
import { usualVariant } from "../terms";
import { confirm } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import { Card } from "../ui/Page";
import { useTitle } from "../ui/title";
import { GuestWinsQuestion } from "./account/GuestWinsQuestion";
import { NameQuestions } from "./account/NameQuestions";

const showpiece =
  "h11 h10 i10 g12 i9 i11 g9 h9 h8 j10 i7 f10 i8 i6 g8 j8 e8 f8 j6 k5 g7 g10 h7 f7 g6 g5 f5 e4 j9";

function start(game: LocalGame): void {
  const onYes = (): void => {
    saveGame(game);
    navigate(pathTo("computer"));
  };
  if (!wouldBeLost(savedGames.computer.value)) return onYes();

  const action = t("game.new");
  confirm({ title: action, text: t("game.replaceText"), action, onYes });
}

function Unfinished(): JSX.Element | null {
  const local = Object.values(savedGames)
    .map(({ value }) => value)
    .filter(isUnderWay);
  const others = allSavedGames.value.filter(
    (game) => !isLoggedIn.value && isUnderWay(game) && game.owner !== null && !isOwn(game),
  );
  if (local.length + others.length + ownGames.value.length === 0) return null;

  return (
    <Card title={t("home.continue")}>
      <ul class="rows">
        <OwnGameRows />
        {local.map((game) => (
          <GameRow
            href={pathTo(game.computer ? "computer" : "twoPlayers")}
            game={game}
            title={opponentText(game)}
            detail={[
              variantText(game),
              t("count.moves", { count: game.moves.length }),
              winnerToBe(game),
            ]
              .filter(Boolean)
              .join(" · ")}
          />
        ))}
        {others.map((game) => (
          <GameRow
            href={pathTo("logIn")}
            title={opponentText(game)}
            detail={t("claim.forOwner", { name: game.owner ?? "" })}
          />
        ))}
      </ul>
    </Card>
  );
}

function Way({
  page,
  icon,
}: {
  page: "lobby" | "twoPlayers" | "learn" | "analysis";
  icon: IconName;
}): JSX.Element {
  return (
    <a class="tile way" href={pathTo(page)}>
      <Icon name={icon} />
      <strong>{t(`home.${page}`)}</strong>
      <small>{t(`home.${page}.hint`)}</small>
    </a>
  );
}

export function HomePage(): JSX.Element {
  useTitle("");
  const moves = showpiece.split(" ");
  const { result } = judge({ ...usualVariant, moves, choices: [] });

  return (
    <div class="page wide home">
      <div class="showpiece">
        <Picture stones={stonesOf(moves)} last={moves.at(-1)} line={result?.line} hasCoordinates />
      </div>
      <div class="stack">
        <div class="welcome">
          <h1>{t("home.title")}</h1>
          <p>
            {t("home.text")} <a href={pathTo("help")}>{t("help.howToPlay")}</a>
          </p>
        </div>
        <NameQuestions />
        <GuestWinsQuestion />
        <Unfinished />
        <Card title={t("page.computer")}>
          <ComputerSetup onStart={start} />
        </Card>
        <SafariWarning />
        <div class="ways">
          <Way page="lobby" icon="globe" />
          <Way page="twoPlayers" icon="people" />
          <Way page="learn" icon="book" />
          <Way page="analysis" icon="grid" />
        </div>
        <small class="offline-use" role="status">
          {offlineUse.value === "ready" && <Icon name="check" />}
          {t(`offline.${offlineUse.value}`)}
        </small>
      </div>
    </div>
  );
}
