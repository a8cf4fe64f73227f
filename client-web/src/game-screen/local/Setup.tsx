// Starting a game on this device.
import type { JSX } from "preact";

import { ColorChoice, VariantChoice } from "../../components/choices";
import { randomUint32 } from "../../device/random";
import { setting, settings, variantFor } from "../../device/settings";
import { stakes } from "../../engine/rules";
import { pointsText, variantText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { computerGame, type LocalGame, twoPlayerGame } from "../../local/local-game";
import { progress } from "../../local/progress";
import { savedGames, saveGame, wouldBeLost } from "../../local/saved-games";
import { pathTo } from "../../navigation/paths";
import { navigate } from "../../navigation/router";
import { type Level, levels, type Rival, type Rung } from "../../terms";
import { Button } from "../../ui/controls";
import { confirm } from "../../ui/Dialog";
import { rivalText } from "./status";

interface Props {
  onStart: (game: LocalGame) => void;
}

/** A game against `rival`, with the colour and the rules that the player last chose. */
export function chosenGame(rival: Rival): LocalGame {
  const { color } = settings.value;
  const computerOpens = color === "random" ? randomUint32() % 2 === 0 : color === "white";
  return computerGame(twoPlayerGame(variantFor("computer")), rival, computerOpens);
}

/** Goes to the board with a new game, after a warning if that costs the player an unfinished one. */
export function openComputerGame(game: LocalGame): void {
  const onYes = (): void => {
    saveGame(game);
    navigate(pathTo("computer"));
  };
  if (!wouldBeLost(savedGames.computer.value)) return onYes();

  const action = t("game.new");
  confirm({ title: action, text: t("game.replaceText"), action, onYes });
}

/** Offers the rung that the player's results call for. */
export function NextRival({ onPick }: { onPick: (rung: Rung) => void }): JSX.Element {
  const { nextRung } = progress.value;
  return (
    <div class="next-rival">
      <Button onClick={() => onPick(nextRung)}>
        {t("ladder.nextRival", { name: rivalText(nextRung) })}
      </Button>
      <a class="button" href={pathTo("ladder")}>
        {t("page.ladder")}
      </a>
    </div>
  );
}

export function ComputerChoices(): JSX.Element {
  return (
    <>
      <ColorChoice
        value={settings.value.color}
        variant={variantFor("computer")}
        onChange={setting("color")}
      />
      <details>
        <summary>{t("setup.rules", { variant: variantText(variantFor("computer")) })}</summary>
        <div class="stack">
          <VariantChoice place="computer" />
          <small>{t("setup.pointsNote")}</small>
        </div>
      </details>
    </>
  );
}

export function ComputerSetup({ onStart }: Props): JSX.Element {
  const levelButton = (level: Level): JSX.Element => {
    const { points } = stakes(variantFor("computer"), level);
    return (
      <button class="tile level" onClick={() => onStart(chosenGame(level))}>
        <strong>{t(`level.${level}`)}</strong>
        <span class={points > 0 ? "badge accent" : "badge"}>{pointsText(points)}</span>
        <small>{t(`level.${level}.hint`)}</small>
      </button>
    );
  };

  return (
    <>
      <div class="levels">{levels.map(levelButton)}</div>
      <NextRival onPick={(rung) => onStart(chosenGame(rung))} />
      <ComputerChoices />
    </>
  );
}

export function TwoPlayerSetup({ onStart }: Props): JSX.Element {
  return (
    <>
      <VariantChoice place="twoPlayers" />
      <Button look="primary" onClick={() => onStart(twoPlayerGame(variantFor("twoPlayers")))}>
        {t("setup.start")}
      </Button>
    </>
  );
}
