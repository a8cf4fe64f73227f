// The online games that the player has finished, as an account or as a guest.
import type { JSX } from "preact";

import type { GamePage } from "../../api/messages";
import { OnlineGames } from "../../components/OnlineGames";
import { t } from "../../i18n/words";
import { pageSize, shortPageSize } from "../../limits";
import { isServerRecent } from "../../local/known-server";
import { getAsMe, identity } from "../../online/session";
import { Card } from "../../ui/Page";

function fetchPage(cursor: string | null): Promise<GamePage> {
  return getAsMe("me/games", { status: "ended", cursor, limit: cursor ? pageSize : shortPageSize });
}

export function OnlineHistory(): JSX.Element | null {
  const player = identity.value;
  if (!isServerRecent.value || !player) return null;

  return (
    <Card title={t("standing.games")}>
      <OnlineGames
        key={player.token}
        player={player}
        fetchPage={fetchPage}
        whenEmpty={t("standing.noGames")}
      />
    </Card>
  );
}
