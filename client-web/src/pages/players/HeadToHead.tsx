// The score between two players.
import type { ComponentChildren, JSX } from "preact";

import type { Versus } from "../../api/messages";
import { playerText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { getAsMe } from "../../online/session";
import { useLoaded } from "../../ui/loading";

interface Props {
  name: string;
  other: string;
  /** Goes beside the score. */
  children?: ComponentChildren;
}

/** The results of `name` against `other`. It is empty unless they have finished a game. */
export function HeadToHead({ name, other, children }: Props): JSX.Element | null {
  const path = `players/${encodeURIComponent(name)}/versus/${encodeURIComponent(other)}`;
  const score = useLoaded(path, () => getAsMe<Versus>(path)).value;
  if (!score || score.wins + score.losses + score.draws === 0) return null;

  return (
    <div class="note spread">
      <p>
        {t("profile.versus", { name: playerText(name), other: playerText(other) })}{" "}
        <strong>{t("profile.score", { ...score })}</strong>
      </p>
      {children}
    </div>
  );
}
