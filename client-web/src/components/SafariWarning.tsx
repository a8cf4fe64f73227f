// Tells a player in Safari that their games may be cleared, and how to install the app.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { isClearedWhenAway } from "../device/installing";
import { setting, settings } from "../device/settings";
import { t } from "../i18n/words";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";

/** One that `isStanding` cannot be closed. */
export function SafariWarning({ isStanding = false }): JSX.Element | null {
  const [showsSteps, setShowsSteps] = useState(false);
  if (!isClearedWhenAway || (settings.value.knowsOfClearing && !isStanding)) return null;

  return (
    <div class="note stack">
      <p>{t("storage.safari")}</p>
      <div class="buttons end">
        {!isStanding && (
          <Button onClick={() => setting("knowsOfClearing")(true)}>{t("action.close")}</Button>
        )}
        <Button look="primary" onClick={() => setShowsSteps(true)}>
          {t("install.title")}
        </Button>
      </div>
      {showsSteps && (
        <Dialog title={t("install.title")} onClose={() => setShowsSteps(false)}>
          <p>{t("install.steps")}</p>
          <p>{t("install.apart")}</p>
        </Dialog>
      )}
    </div>
  );
}
