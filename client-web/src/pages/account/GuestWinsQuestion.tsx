// On a shared device the guest's wins may be someone else's, so the player chooses which to add.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { opponentText } from "../../game-screen/local/status";
import { dateText, pointsText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { adopt, decline, undecidedWins } from "../../local/filing";
import type { PastGame } from "../../local/history";
import { account } from "../../online/session";
import { Button, Switch } from "../../ui/controls";
import { Card } from "../../ui/Page";

export function GuestWinsQuestion(): JSX.Element | null {
  const [choices, setChoices] = useState<Partial<Record<string, boolean>>>({});
  const wins = undecidedWins.value;
  const name = account.value?.name;
  if (!name || wins.length === 0) return null;

  const isChosen = ({ id }: PastGame): boolean => choices[id] ?? true;
  const settle = (isMine: (win: PastGame) => boolean): void => {
    void decline(wins.filter((win) => !isMine(win)));
    void adopt(wins.filter(isMine));
  };

  return (
    <Card title={t("guestWins.title")}>
      <p>{t("guestWins.text", { count: wins.length, name })}</p>
      {wins.map((win) => (
        <Switch
          key={win.id}
          label={`${opponentText(win)} · ${pointsText(win.points)}`}
          hint={`${dateText(win.endedAt, "short")} · ${t("count.moves", { count: win.moves.length })}`}
          checked={isChosen(win)}
          onChange={(isOn) => setChoices({ ...choices, [win.id]: isOn })}
        />
      ))}
      <div class="buttons">
        <Button look="primary" disabled={!wins.some(isChosen)} onClick={() => settle(isChosen)}>
          {t("guestWins.add")}
        </Button>
        <Button onClick={() => settle(() => false)}>{t("guestWins.leave")}</Button>
      </div>
    </Card>
  );
}
