// What may show on any page: a lost connection, challenges and notices.
import type { JSX } from "preact";

import { storageTrouble } from "../device/stored";
import { LostSeatBanner } from "../game-screen/online/WayBack";
import { missingLanguage } from "../i18n/language";
import { t } from "../i18n/words";
import { needsServer, route } from "../navigation/router";
import { connection } from "../online/connection";
import { pressingGames } from "../online/games";
import { seeking } from "../online/seeking";
import { IconButton } from "../ui/controls";
import { notice } from "../ui/notices";
import { AccountNoticeBanner } from "./AccountNoticeBanner";
import { ChallengeBanner, SeekBanner } from "./LobbyBanners";
import { NetworkBanner } from "./NetworkBanner";
import { MissedGameBanner, TournamentGameBanner } from "./TournamentBanners";

function TroubleBanner({ text, onClose }: { text: string; onClose: () => void }): JSX.Element {
  return (
    <div class="banner error">
      {text}
      <IconButton icon="close" label={t("action.close")} onClick={onClose} />
    </div>
  );
}

export function Banners(): JSX.Element {
  const { page } = route.value;
  const isAtDevice = page === "computer" || page === "twoPlayers";
  const isAwaited = seeking.value !== null || (pressingGames.value.length > 0 && !isAtDevice);
  const missesServer = needsServer.value || isAwaited;
  const trouble = storageTrouble.value;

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
      <AccountNoticeBanner />
      <TournamentGameBanner />
      <MissedGameBanner />
      <SeekBanner />
      <ChallengeBanner />
    </section>
  );
}
