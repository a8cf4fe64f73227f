// Tells of the strong network's download.
import type { JSX } from "preact";

import { isNetworkMissing, networkProgress } from "../engine/strong-network";
import { t } from "../i18n/words";
import { notify } from "../ui/notices";

isNetworkMissing.subscribe((isMissing) => {
  if (isMissing) notify(() => t("strongEngine.missing"));
});

export function NetworkBanner(): JSX.Element | null {
  if (networkProgress.value === null) return null;

  return (
    <p class="banner download">
      {t("strongEngine.downloading")}
      <progress aria-label={t("strongEngine.downloading")} value={networkProgress.value} />
    </p>
  );
}
