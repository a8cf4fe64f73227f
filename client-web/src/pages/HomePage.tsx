// The first page: one tap starts a game.
import type { JSX } from "preact";

import { GameRow, OwnGameRows } from "../components/GameRow";
import { SafariWarning } from "../components/SafariWarning";
import { offlineUse } from "../device/offline-use";
import { variantFor } from "../device/settings";
import { ComputerSetup, openComputerGame } from "../game-screen/local/Setup";
import { opponentText, unfinishedText } from "../game-screen/local/status";
import { variantText } from "../i18n/wording";
import { t } from "../i18n/words";
import { isUnderWay, type LocalGame } from "../local/local-game";
import { isOwn } from "../local/owners";
import { allSavedGames, savedGames } from "../local/saved-games";
import { pathTo } from "../navigation/paths";
import { gamesToMoveIn, isMyTurn, pressingGames } from "../online/games";
import { isLoggedIn } from "../online/session";
import { usualVariant } from "../terms";
import { Icon, type IconName } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { Card } from "../ui/Page";
import { useTitle } from "../ui/title";
import { GuestWinsQuestion } from "./account/GuestWinsQuestion";
import { NameQuestions } from "./account/NameQuestions";
import { OwnFigures } from "./home/OwnFigures";
import { GameShowpiece, PuzzleShowpiece } from "./home/Showpiece";

const YourTurn = lazy(async () => (await import("./online/YourTurn")).YourTurn);

/** The unfinished games besides the one on the page's board, of which `local` are the player's. */
function Unfinished({ local }: { local: LocalGame[] }): JSX.Element | null {
  const others = allSavedGames.value.filter(
    (game) => !isLoggedIn.value && isUnderWay(game) && game.owner !== null && !isOwn(game),
  );
  const online = pressingGames.value.filter((live) => !isMyTurn(live));
  if (local.length + others.length + online.length === 0) return null;

  return (
    <Card title={t("home.continue")}>
      <ul class="rows">
        <OwnGameRows games={online} />
        {local.map((game) => (
          <GameRow
            href={pathTo(game.computer ? "computer" : "twoPlayers")}
            game={game}
            title={opponentText(game)}
            detail={unfinishedText(game)}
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

/** The chosen rules are out of sight on a phone, and they are why a level may pay no points. */
function computerTitle(): string {
  const variant = variantText(variantFor("computer"));
  const title = t("page.computer");
  return variant === variantText(usualVariant) ? title : `${title} · ${variant}`;
}

export function HomePage(): JSX.Element {
  useTitle("");
  const [shown, ...others] = Object.values(savedGames)
    .map(({ value }) => value)
    .filter(isUnderWay);

  return (
    <div class="page wide home">
      <div class="welcome">
        <h1>{t("home.title")}</h1>
        <p>
          {t("home.text")} <a href={pathTo("help")}>{t("help.howToPlay")}</a>
        </p>
      </div>
      <div class="today stack">
        {shown ? <GameShowpiece game={shown} /> : <PuzzleShowpiece />}
        <OwnFigures />
      </div>
      <div class="stack">
        <NameQuestions />
        <GuestWinsQuestion />
        {gamesToMoveIn.value.length > 0 && <YourTurn />}
        <Unfinished local={others} />
        <Card title={computerTitle()}>
          <ComputerSetup onStart={openComputerGame} />
        </Card>
        {shown && (
          <a class="button" href={pathTo("puzzle", "daily")}>
            <Icon name="bulb" />
            {t("puzzle.daily")}
          </a>
        )}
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
