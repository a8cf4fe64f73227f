// The online games that wait for the player's move, the most urgent first.
import type { JSX } from "preact";

import { OwnGameRows } from "../../components/GameRow";
import { t } from "../../i18n/words";
import { gamesToMoveIn } from "../../online/games";
import { Card } from "../../ui/Page";

export function YourTurn(): JSX.Element | null {
  if (gamesToMoveIn.value.length === 0) return null;

  return (
    <Card title={t("turn.yours")}>
      <ul class="rows">
        <OwnGameRows games={gamesToMoveIn.value} />
      </ul>
    </Card>
  );
}
