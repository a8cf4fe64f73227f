// What may show on any page: a lost connection, challenges and notices.
import type { JSX } from "preact";

import type { ChallengeEvent } from "../api/messages";
import { storageTrouble } from "../device/stored";
import { traits } from "../engine/rules";
import { LostSeatBanner } from "../game-screen/online/WayBack";
import { missingLanguage } from "../i18n/language";
import { playerText, termsText } from "../i18n/wording";
import { t } from "../i18n/words";
import { needsServer, route } from "../navigation/router";
import { connection } from "../online/connection";
import { command, ownGames } from "../online/games";
import { challenges, dropChallenge, goToStarted, isAtOwnGame } from "../online/seeking";
import { Button, IconButton } from "../ui/controls";
import { attempt, notice } from "../ui/notices";
import { NetworkBanner } from "./NetworkBanner";

function ChallengeBanner({ challenge }: { challenge: ChallengeEvent }): JSX.Element {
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
      </p>
      <div class="buttons">
        <Button onClick={() => answer(false)}>{t("action.decline")}</Button>
        <Button look="primary" onClick={() => answer(true)}>
          {t("action.accept")}
        </Button>
      </div>
    </div>
  );
}

function TroubleBanner({ text, onClose }: { text: string; onClose: () => void }): JSX.Element {
  return (
    <div class="banner error">
      {text}
      <IconButton icon="close" label={t("action.close")} onClick={onClose} />
    </div>
  );
}

export function Banners(): JSX.Element {
  const { page, parameter } = route.value;
  const isAtDevice = page === "computer" || page === "twoPlayers";
  const missesServer = needsServer.value || (ownGames.value.length > 0 && !isAtDevice);
  const trouble = storageTrouble.value;
  // On a phone a challenge would push the controls out of sight.
  const mayChallenge = connection.value === "open" && !isAtOwnGame.value;

  return (
    <section class="banners" aria-live="polite" aria-label={t("page.notices")}>
      {connection.value === "lost" && missesServer && (
        <p class="banner error">
          <span class="spinner" />
          {t("state.reconnecting")}
        </p>
      )}
      <LostSeatBanner />
      <NetworkBanner />
      {trouble && (
        <TroubleBanner
          text={t(`storage.${trouble}`)}
          onClose={() => (storageTrouble.value = null)}
        />
      )}
      {missingLanguage.value && (
        <TroubleBanner
          text={t("state.noLanguage", { language: missingLanguage.value.name })}
          onClose={() => (missingLanguage.value = null)}
        />
      )}
      {notice.value && <p class={`banner ${notice.value.tone}`}>{notice.value.text()}</p>}
      {challenges.value
        .filter(({ game }) => mayChallenge && game !== parameter)
        .slice(0, 1)
        .map((challenge) => (
          <ChallengeBanner challenge={challenge} />
        ))}
    </section>
  );
}
