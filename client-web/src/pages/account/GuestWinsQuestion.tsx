// On a shared device the guest's wins and progress may be someone else's, so the player chooses
// which to add.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { type Entry, progressOf } from "../../engine/progress";
import { opponentText } from "../../game-screen/local/status";
import { dateText, pointsText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { adopt, decline, undecidedWins } from "../../local/filing";
import { settleProgress, undecidedProgress } from "../../local/guest-progress";
import type { PastGame } from "../../local/history";
import { account } from "../../online/session";
import { Button, Switch } from "../../ui/controls";
import { Card } from "../../ui/Page";

function summaryOf(entries: Entry[], games: PastGame[]): string {
  const { lessons, solved, missed } = progressOf(entries);
  const puzzles = new Set([...solved, ...missed.map(({ id }) => id)]);
  const counts = [
    ["progress.lessons", lessons.length],
    ["progress.puzzles", puzzles.size],
    ["count.games", games.length],
  ] as const;
  return counts.flatMap(([key, count]) => (count > 0 ? [t(key, { count })] : [])).join(" · ");
}

export function GuestWinsQuestion(): JSX.Element | null {
  const [choices, setChoices] = useState<Partial<Record<string, boolean>>>({});
  const [wantsRest, setWantsRest] = useState(true);
  const wins = undecidedWins.value;
  const rest = undecidedProgress.value;
  const name = account.value?.name;
  if (!name || (wins.length === 0 && !rest)) return null;

  const isChosen = ({ id }: PastGame): boolean => choices[id] ?? true;
  const settle = (isYes: boolean): void => {
    const isMine = (win: PastGame): boolean => isYes && isChosen(win);
    void settleProgress(isYes && wantsRest);
    void decline(wins.filter((win) => !isMine(win)));
    void adopt(wins.filter(isMine));
  };

  const subject = wins.length > 0 ? "guestWins" : "guestProgress";
  const isAnyChosen = wins.some(isChosen) || (rest !== null && wantsRest);
  return (
    <Card title={t(`${subject}.title`)}>
      <p>{t(`${subject}.text`, { count: wins.length, name })}</p>
      {wins.map((win) => (
        <Switch
          key={win.id}
          label={`${opponentText(win)} · ${pointsText(win.points)}`}
          hint={`${dateText(win.endedAt, "short")} · ${t("count.moves", { count: win.moves.length })}`}
          checked={isChosen(win)}
          onChange={(isOn) => setChoices({ ...choices, [win.id]: isOn })}
        />
      ))}
      {rest && (
        <Switch
          label={t("guestProgress.rest")}
          hint={summaryOf(rest.entries, rest.games)}
          checked={wantsRest}
          onChange={setWantsRest}
        />
      )}
      <div class="buttons">
        <Button look="primary" disabled={!isAnyChosen} onClick={() => settle(true)}>
          {t("guestWins.add")}
        </Button>
        <Button onClick={() => settle(false)}>{t("guestWins.leave")}</Button>
      </div>
    </Card>
  );
}
