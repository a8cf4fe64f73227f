// The player's slow games and their seeks for more.
import type { JSX } from "preact";

import type { Lobby, LobbySeek } from "../../api/messages";
import { OwnGameRows } from "../../components/GameRow";
import { stakesText, termsText, variantText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { gamesToMoveIn, ownGames } from "../../online/games";
import { cancelSlowSeek, seekSlowGame, useSlowSeeks } from "../../online/slow-seeks";
import { isSlow } from "../../terms";
import { Button } from "../../ui/controls";
import { attempt } from "../../ui/notices";
import { Card } from "../../ui/Page";
import { chosenTerms } from "./terms-choice";

const presetDays = [1, 3, 7];

function Preset({ days }: { days: number }): JSX.Element {
  return (
    <button class="tile preset" onClick={() => attempt(seekSlowGame(chosenTerms({ days })))}>
      <strong>{t("slow.days", { count: days })}</strong> <small>{t("slow.aMove")}</small>
    </button>
  );
}

function StandingSeek(seek: LobbySeek): JSX.Element {
  return (
    <li class="row">
      <div>
        <strong>{t("invite.waiting")}</strong>
        <small>{termsText(seek)}</small>
      </div>
      <Button onClick={() => attempt(cancelSlowSeek(seek))}>{t("action.cancel")}</Button>
    </li>
  );
}

export function SlowGames({ lobby }: { lobby: Lobby | null }): JSX.Element {
  const seeks = useSlowSeeks(lobby);
  const terms = chosenTerms(null);
  const games = [...new Set([...gamesToMoveIn.value, ...ownGames.value])];

  return (
    <Card title={t("slow.title")}>
      <small>{t("clockNote.slow")}</small>
      <div class="presets">
        {presetDays.map((days) => (
          <Preset days={days} />
        ))}
      </div>
      <small>{t("slow.terms", { terms: `${variantText(terms)} · ${stakesText(terms)}` })}</small>
      <ul class="rows">
        {seeks.map((it) => (
          <StandingSeek key={it.seek} {...it} />
        ))}
        <OwnGameRows games={games.filter(({ state }) => isSlow(state))} />
      </ul>
    </Card>
  );
}
