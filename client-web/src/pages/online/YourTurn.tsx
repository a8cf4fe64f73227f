// The online games that wait for the player's move, the most urgent first.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { OwnGameRows } from "../../components/GameRow";
import { t } from "../../i18n/words";
import { shortPageSize } from "../../limits";
import { gamesToMoveIn } from "../../online/games";
import { Button } from "../../ui/controls";
import { Card } from "../../ui/Page";

export function YourTurn(): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  const games = gamesToMoveIn.value;
  const shown = showsAll ? games : games.slice(0, shortPageSize);
  if (games.length === 0) return null;

  return (
    <Card title={t("turn.yours")}>
      <ul class="rows">
        <OwnGameRows games={shown} marksTurns={false} />
      </ul>
      {shown.length < games.length && (
        <Button look="quiet" onClick={() => setShowsAll(true)}>
          {t("action.more")}
        </Button>
      )}
    </Card>
  );
}
