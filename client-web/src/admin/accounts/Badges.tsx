// What sets an account apart from most.
import type { JSX } from "preact";

import type { ManagedPlayer } from "../../api/messages";
import { t } from "../../i18n/words";
import { roleText } from "../../online/roles";

export function Badges({ role, pupil, bot, banned, muted_until }: ManagedPlayer): JSX.Element {
  return (
    <span class="badges">
      {role !== "player" && <span class="badge accent">{roleText(role)}</span>}
      {pupil && <span class="badge">{t("managed.pupil")}</span>}
      {bot && <span class="badge">{t("player.bot")}</span>}
      {muted_until && <span class="badge bad">{t("managed.muted")}</span>}
      {banned && <span class="badge bad">{t("managed.banned")}</span>}
    </span>
  );
}
