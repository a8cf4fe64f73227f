// The first page: one tap starts a game.
import type { JSX } from "preact";

import { pathTo } from "../app/paths";
import { navigate } from "../app/router";
import { useTitle } from "../app/title";
import { offlineUse } from "../app/updates";
import { stonesOf } from "../board/geometry";
import { Picture } from "../board/Picture";
import { isUnderWay, type LocalGame } from "../device/local-game";
import { savedGames, saveGame } from "../device/saved-games";
import { judge } from "../engine/rules";
import { variantText } from "../i18n/phrases";
import { t } from "../i18n/words";
import { ownGames } from "../online/games";
import { opponentText } from "../table/local";
import { ComputerSetup } from "../table/Setup";
import { confirm } from "../ui/Dialog";
import { GameRow, OwnGameRows } from "../ui/GameRow";
import { Icon, type IconName } from "../ui/Icon";
import { Card } from "../ui/Page";
import { GuestWinsQuestion } from "./GuestWinsQuestion";

const showpiece = "h8 i9 h9 h10 g11 i7 i8 j8 k7 g8 g9 f10 i10 k9 l10 j9 l9 l8 j11 k12 f8 e7".split(
  " ",
);

function start(game: LocalGame): void {
  const onYes = (): void => {
    saveGame(game);
    navigate(pathTo("computer"));
  };
  if (!isUnderWay(savedGames.computer.value)) return onYes();

  const action = t("game.new");
  confirm({ title: action, text: t("game.replaceText"), action, onYes });
}

function Unfinished(): JSX.Element | null {
  const local = Object.values(savedGames)
    .map(({ value }) => value)
    .filter(isUnderWay);
  if (local.length + ownGames.value.length === 0) return null;

  return (
    <Card title={t("home.continue")}>
      <ul class="rows">
        <OwnGameRows />
        {local.map((game) => (
          <GameRow
            href={pathTo(game.computer ? "computer" : "twoPlayers")}
            game={game}
            title={opponentText(game)}
            detail={`${variantText(game)} · ${t("count.moves", { count: game.moves.length })}`}
          />
        ))}
      </ul>
    </Card>
  );
}

function Way({ page, icon }: { page: "lobby" | "twoPlayers"; icon: IconName }): JSX.Element {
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
  const { result } = judge({ rule: "freestyle", opening: "free", moves: showpiece, choices: [] });

  return (
    <div class="page wide home">
      <div class="showpiece">
        <Picture
          stones={stonesOf(showpiece)}
          last={showpiece.at(-1)}
          line={result?.line}
          hasCoordinates
        />
      </div>
      <div class="stack">
        <div class="welcome">
          <h1>{t("home.title")}</h1>
          <p>
            {t("home.text")} <a href={pathTo("help")}>{t("help.howToPlay")}</a>
          </p>
        </div>
        <GuestWinsQuestion />
        <Unfinished />
        <Card title={t("page.computer")}>
          <ComputerSetup onStart={start} />
        </Card>
        <div class="ways">
          <Way page="lobby" icon="globe" />
          <Way page="twoPlayers" icon="people" />
        </div>
        <small class="offline-use" role="status">
          {offlineUse.value === "ready" && <Icon name="check" />}
          {t(`offline.${offlineUse.value}`)}
        </small>
      </div>
    </div>
  );
}
