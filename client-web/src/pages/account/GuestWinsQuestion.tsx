// On a shared device the guest's wins may be someone else's, so they are added only after asking.
import type { JSX } from "preact";

import { Stored } from "../../device/stored";
import { t } from "../../i18n/words";
import { adoptGuestWins, guestWins } from "../../local/claims";
import { pointsIn } from "../../local/history";
import { account, isLoggedIn } from "../../online/session";
import { Button } from "../../ui/controls";
import { attempt } from "../../ui/notices";
import { Card } from "../../ui/Page";

/** The account that last declined the guest's wins, and the newest win at that time. */
const declined = new Stored("declined-wins", "", (found) => typeof found === "string");

/** With `isStanding` it shows even after a no, so that the player can change their mind. */
export function GuestWinsQuestion({ isStanding = false }): JSX.Element | null {
  const wins = guestWins.value;
  const name = account.value?.name;
  const question = `${name} ${wins[0]?.id}`;
  if (!name || !isLoggedIn.value || wins.length === 0) return null;
  if (declined.value === question && !isStanding) return null;

  return (
    <Card title={t("guestWins.title")}>
      <p>{t("guestWins.text", { count: wins.length, points: pointsIn(wins), name })}</p>
      <div class="buttons">
        <Button look="primary" onClick={() => attempt(adoptGuestWins(name))}>
          {t("guestWins.add")}
        </Button>
        {!isStanding && (
          <Button onClick={() => (declined.value = question)}>{t("guestWins.leave")}</Button>
        )}
      </div>
    </Card>
  );
}
