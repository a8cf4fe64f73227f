// The player's points, rank and streak.
import type { JSX } from "preact";

import type { Profile } from "../../api/messages";
import { Stored } from "../../device/stored";
import { numberText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { pastGames, pointsIn } from "../../local/history";
import { journalOwner, presentOwner } from "../../local/journals";
import { isOwn } from "../../local/owners";
import { progress } from "../../local/progress";
import { account, requestAs } from "../../online/session";
import { useLoaded } from "../../ui/loading";
import { Figures } from "../../ui/Page";

type Standing = Pick<Profile, "points" | "rank"> & { owner: string };

/** What the server last said of an account, to show at once and offline. */
const lastStanding = new Stored<Standing | null>(
  "standing",
  null,
  (found) => found === null || typeof found.points === "number",
);

async function askForStanding(): Promise<void> {
  const login = account.value;
  if (!login?.token) return;

  const { points, rank } = await requestAs<Profile>(login, "GET", "me");
  lastStanding.value = { owner: journalOwner(login), points, rank };
}

export function OwnFigures(): JSX.Element {
  const games = (pastGames.value ?? []).filter(isOwn);
  const counted = games.filter(({ claim }) => claim?.status === "accepted");
  useLoaded(`${presentOwner.value} ${counted.length}`, askForStanding);

  const known = lastStanding.value?.owner === presentOwner.value ? lastStanding.value : null;
  const waitingPoints = pointsIn(games) - pointsIn(counted);
  const points = (known?.points ?? pointsIn(counted)) + waitingPoints;
  return (
    <Figures
      figures={[
        [t("standing.points"), numberText(points)],
        [t("standing.rank"), known?.rank ? numberText(known.rank) : "–"],
        [t("progress.streak"), t("progress.days", { count: progress.value.streak })],
      ]}
    />
  );
}
