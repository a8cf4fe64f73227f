// A player's profile and games.
import type { JSX } from "preact";

import type { GamePage, GameState, Profile } from "../../api/messages";
import { get } from "../../api/rest";
import { BlockButton } from "../../components/BlockButton";
import { GameRow, ResultBadge } from "../../components/GameRow";
import { LogOutButton } from "../../components/LogOutButton";
import { Rating } from "../../components/players";
import { bestText, dateText, numberText, pairingText, termsText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { pageSize } from "../../limits";
import { pathTo } from "../../navigation/paths";
import { seatOf } from "../../online/live-game";
import { identity } from "../../online/session";
import { rankedLevels } from "../../terms";
import { Loaded, Paged, type Slice, useLoaded } from "../../ui/loading";
import { Card, Figures, Page } from "../../ui/Page";
import { InviteButton } from "../online/InviteButton";

function Actions({ name }: { name: string }): JSX.Element {
  if (name === identity.value?.name) {
    return (
      <div class="buttons">
        <a class="button" href={pathTo("account")}>
          {t("page.account")}
        </a>
        <LogOutButton />
      </div>
    );
  }
  return (
    <div class="buttons">
      <InviteButton kind="challenge" name={name} />
      {identity.value && <BlockButton name={name} />}
    </div>
  );
}

function Records({ wins, best, ratings }: Profile): JSX.Element {
  const fact = (label: string, value: JSX.Element | string): JSX.Element => (
    <div class="spread">
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );

  return (
    <div class="columns">
      <Card title={t("history.wins")}>
        <dl class="facts">
          {rankedLevels.map((level) => fact(t(`level.${level}`), numberText(wins[level])))}
          {fact(t("standing.best"), bestText(best))}
        </dl>
      </Card>
      <Card title={t("standing.ratings")}>
        {ratings.length === 0 && <p class="empty">{t("standing.noRatings")}</p>}
        <dl class="facts">
          {ratings.map((it) =>
            fact(
              `${t(`rule.${it.rule}`)} · ${t("count.games", { count: it.games })}`,
              <Rating {...it} />,
            ),
          )}
        </dl>
        {ratings.some((it) => it.provisional) && <small>{t("standing.provisional")}</small>}
      </Card>
    </div>
  );
}

function Games({ name }: { name: string }): JSX.Element {
  const load = async (cursor: string | null): Promise<Slice<GameState>> => {
    const path = `players/${encodeURIComponent(name)}/games`;
    const query = { limit: pageSize, cursor };
    const { games, next } = await get<GamePage>(path, query);
    return { items: games, next };
  };
  const row = (game: GameState): JSX.Element => (
    <GameRow
      key={game.game}
      href={pathTo("game", game.game)}
      game={game}
      title={pairingText(game)}
      detail={`${termsText(game)} · ${dateText(game.created_at)}`}
      badge={<ResultBadge result={game.result} color={seatOf(game, { name })} />}
    />
  );

  return (
    <Card title={t("standing.games")}>
      <Paged load={load} whenEmpty={t("standing.noGames")}>
        {(games) => <ul class="rows">{games.map(row)}</ul>}
      </Paged>
    </Card>
  );
}

export function PlayerPage({ parameter }: { parameter: string }): JSX.Element {
  const loading = useLoaded("", () => get<Profile>(`players/${encodeURIComponent(parameter)}`));
  const name = loading.value?.name ?? parameter;
  // Logging out needs no server.
  const hasActions = loading.value !== undefined || name === identity.value?.name;

  const show = (profile: Profile): JSX.Element => (
    <>
      {profile.bot && <p class="note">{t("account.isBot")}</p>}
      <Figures
        figures={[
          [t("standing.points"), numberText(profile.points)],
          [t("standing.rank"), profile.rank === null ? "–" : numberText(profile.rank)],
          [t("standing.joined"), String(new Date(profile.created_at).getFullYear())],
        ]}
      />
      <Records {...profile} />
      <Games name={name} />
    </>
  );
  return (
    <Page title={name} aside={hasActions && <Actions name={name} />}>
      <Loaded from={loading}>{show}</Loaded>
    </Page>
  );
}
