// Tells a player whose login has ended in mid-game, and leads them back to their seat.
import type { JSX } from "preact";

import { t } from "../../i18n/words";
import { pathTo } from "../../navigation/paths";
import { navigate, route } from "../../navigation/router";
import { lostSeat } from "../../online/lost-seat";
import { Button, IconButton } from "../../ui/controls";

function WayBackButton(): JSX.Element {
  return (
    <Button look="primary" onClick={() => navigate(pathTo("logIn"))}>
      {t("page.logIn")}
    </Button>
  );
}

export function WayBack(): JSX.Element {
  return (
    <div class="question">
      <p>{t("game.lockedOut")}</p>
      <WayBackButton />
    </div>
  );
}

/** For every page but the game's own and the login's. */
export function LostSeatBanner(): JSX.Element | null {
  const { page, parameter } = route.value;
  if (!lostSeat.value || lostSeat.value === parameter || page === "logIn") return null;

  return (
    <div class="banner error">
      {t("game.lockedOut")}
      <WayBackButton />
      <IconButton icon="close" label={t("action.close")} onClick={() => (lostSeat.value = null)} />
    </div>
  );
}
