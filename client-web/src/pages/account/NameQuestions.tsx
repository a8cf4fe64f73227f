// Asks about games that this device has filed under a name, with nothing to show whose name it was.
import type { JSX } from "preact";

import type { Profile } from "../../api/messages";
import { t } from "../../i18n/words";
import { adopt, decline, unprovenGames } from "../../local/filing";
import { addEntries, eraseJournal, journalOf, journalOwner } from "../../local/journals";
import { isDeclined } from "../../local/owners";
import { account, getAsMe } from "../../online/session";
import { codeOf } from "../../refusal";
import { Button } from "../../ui/controls";
import { useLoaded } from "../../ui/loading";
import { Card } from "../../ui/Page";

type Games = typeof unprovenGames.value;

/** Whether the name's present holder, if it has one, cannot have played the games or denies it. */
async function haveNoOwner(name: string, games: Games): Promise<boolean> {
  if (games.some(({ declinedBy }) => declinedBy)) return true;
  try {
    const { created_at } = await getAsMe<Profile>(`players/${encodeURIComponent(name)}`);
    return games.some((game) => "endedAt" in game && game.endedAt < Date.parse(created_at));
  } catch (error) {
    return codeOf(error) === "no_such_player";
  }
}

/** With the games of an account that a restore has lost comes the rest of its progress. */
async function takeOver(games: Games): Promise<void> {
  const login = account.value;
  const lostId = login?.replaces;
  if (lostId && lostId !== login.player_id && games.some(({ ownerId }) => ownerId === lostId)) {
    const lost = journalOwner({ name: login.name, player_id: lostId });
    const { received, waiting } = journalOf(lost);
    addEntries(...received, ...waiting);
    void eraseJournal(lost);
  }
  await adopt(games);
}

function NameQuestion({ name, games }: { name: string; games: Games }): JSX.Element | null {
  const isNamesake = name === account.value?.name;
  const mayBeOwn = useLoaded(
    String(isNamesake),
    async () => isNamesake || haveNoOwner(name, games),
  );
  if (!mayBeOwn.value) return null;

  const title = t("oldName.title", { name });
  const text = <p>{t("oldName.text", { count: games.length, name })}</p>;
  const yes = <Button onClick={() => void takeOver(games)}>{t("oldName.yes")}</Button>;
  return games.every(isDeclined) ? (
    <details>
      <summary>{title}</summary>
      <div class="stack">
        {text}
        {yes}
      </div>
    </details>
  ) : (
    <Card title={title}>
      {text}
      <div class="buttons">
        {yes}
        <Button onClick={() => void decline(games)}>{t("guestWins.leave")}</Button>
      </div>
    </Card>
  );
}

/** With `showsDeclined`, a question that had a no stays, folded up, for a change of mind. */
export function NameQuestions({ showsDeclined = false }): JSX.Element[] {
  const games = unprovenGames.value.filter((game) => showsDeclined || !isDeclined(game));
  const names = new Set(games.flatMap(({ owner }) => owner ?? []));
  return [...names].map((name) => (
    <NameQuestion key={name} name={name} games={games.filter(({ owner }) => owner === name)} />
  ));
}
