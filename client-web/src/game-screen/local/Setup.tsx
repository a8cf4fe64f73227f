// Starting a game on this device.
import type { JSX } from "preact";

import { ColorChoice, VariantChoice } from "../../components/choices";
import { randomUint32 } from "../../device/random";
import { setting, settings, variantFor } from "../../device/settings";
import { stakes } from "../../engine/rules";
import { pointsText, variantText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { computerGame, type LocalGame, twoPlayerGame } from "../../local/local-game";
import { type Level, levels } from "../../terms";
import { Button } from "../../ui/controls";

interface Props {
  onStart: (game: LocalGame) => void;
}

function chosenGame(level: Level): LocalGame {
  const { color } = settings.value;
  const computerOpens = color === "random" ? randomUint32() % 2 === 0 : color === "white";
  return computerGame(twoPlayerGame(settings.value), level, computerOpens);
}

export function ComputerSetup({ onStart }: Props): JSX.Element {
  const levelButton = (level: Level): JSX.Element => {
    const { points } = stakes(settings.value, level);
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
      <ColorChoice
        value={settings.value.color}
        variant={settings.value}
        onChange={setting("color")}
      />
      <details>
        <summary>{t("setup.rules", { variant: variantText(settings.value) })}</summary>
        <div class="stack">
          <VariantChoice place="computer" />
          <small>{t("setup.pointsNote")}</small>
        </div>
      </details>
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
