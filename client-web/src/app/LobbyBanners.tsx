// What follows the player out of the lobby: a challenge to them, and their own seek.
import type { JSX } from "preact";

import { traits } from "../engine/rules";
import { playerText, termsText } from "../i18n/wording";
import { t } from "../i18n/words";
import { route } from "../navigation/router";
import { dropChallenge, nextChallenge } from "../online/challenges";
import { command } from "../online/games";
import { goToStarted, seeking, stopSeeking } from "../online/seeking";
import { isSlow } from "../terms";
import { Button } from "../ui/controls";
import { attempt } from "../ui/notices";

export function ChallengeBanner(): JSX.Element | null {
  const challenge = nextChallenge.value;
  if (!challenge) return null;

  const { game, from, color } = challenge;
  const answer = (isYes: boolean): void => {
    dropChallenge(game);
    if (isYes) attempt(command(game, { type: "join" }).then(() => goToStarted(game)));
    else attempt(command(game, { type: "decline", what: "challenge" }));
  };

  return (
    <div class="banner challenge">
      <p>
        <strong>{t("invite.challenges", { name: playerText(from) })}</strong>
        <small>
          {termsText(challenge)}
          {!traits(challenge).choosesColors &&
            ` · ${t("invite.youPlay", { color: t(`color.${color}`) })}`}
        </small>
        {!challenge.clock && <small>{t("clockNote.none")}</small>}
      </p>
      <div class="buttons">
        {isSlow(challenge) && (
          <Button onClick={() => dropChallenge(game)}>{t("challenge.later")}</Button>
        )}
        <Button onClick={() => answer(false)}>{t("action.decline")}</Button>
        <Button look="primary" onClick={() => answer(true)}>
          {t("action.accept")}
        </Button>
      </div>
    </div>
  );
}

export function SeekBanner(): JSX.Element | null {
  if (!seeking.value || route.value.page === "lobby") return null;

  return (
    <div class="banner">
      <span class="spinner" />
      {t("lobby.seeking")}
      <Button onClick={stopSeeking}>{t("action.cancel")}</Button>
    </div>
  );
}
