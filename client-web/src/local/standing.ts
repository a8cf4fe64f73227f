// The points and the rank of whoever is at the device.
import type { Profile } from "../api/messages";
import { Stored } from "../device/stored";
import { account, requestAs } from "../online/session";
import { useLoaded } from "../ui/loading";
import { pastGames, pointsIn } from "./history";
import { journalOwner, presentOwner } from "./journals";
import { isOwn } from "./owners";

type Standing = Pick<Profile, "points" | "rank">;

/** What the server last said of an account, to show at once and offline. */
const lastStanding = new Stored<(Standing & { owner: string }) | null>(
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

/** The points include those from an account's other devices, and those that wait on this one. */
export function useStanding(): Standing {
  const games = (pastGames.value ?? []).filter(isOwn);
  const counted = games.filter(({ claim }) => claim?.status === "accepted");
  useLoaded(`${presentOwner.value} ${counted.length}`, askForStanding);

  const known = lastStanding.value?.owner === presentOwner.value ? lastStanding.value : null;
  const waitingPoints = pointsIn(games) - pointsIn(counted);
  return {
    points: (known?.points ?? pointsIn(counted)) + waitingPoints,
    rank: known?.rank ?? null,
  };
}
