// The server's leaderboards or a club's, with the player's own row.
import type { JSX } from "preact";

import type { Leaderboard, LeaderboardEntry } from "../../api/messages";
import type { Query } from "../../api/rest";
import { PlayerLink, Rating } from "../../components/players";
import { bestText, numberText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { largestPage, pageSize } from "../../limits";
import { pastGames } from "../../local/history";
import { isServerRecent } from "../../local/known-server";
import { account, getAsMe, isPupil } from "../../online/session";
import { rankedLevels, rules } from "../../terms";
import { Switch, type Tab, Tabs } from "../../ui/controls";
import { Paged, type Slice, useLoaded } from "../../ui/loading";
import { Card, Page } from "../../ui/Page";
import { choose, chosen, withChoices } from "./query";

const peoplesBoards = ["points", "rating"] as const;
const periods = ["all", "month", "week"] as const;

/** Boards of a club's members alone. */
interface ClubBoards {
  path: string;
  /** By login name, for a class's teacher. */
  realNames?: ReadonlyMap<string, string | null>;
}

async function fetchEntries(query: Query, club?: ClubBoards): Promise<Slice<LeaderboardEntry>> {
  const page = await getAsMe<Leaderboard>(club?.path ?? "leaderboard", query);
  return { items: page.entries, next: page.next };
}

interface RowProps {
  entry: LeaderboardEntry;
  isPoints: boolean;
  realName?: string | null;
}

function Row({ entry, isPoints, realName }: RowProps): JSX.Element {
  return (
    <tr aria-current={entry.name === account.value?.name}>
      <td class="rank">{entry.rank}</td>
      <th scope="row">
        <PlayerLink name={entry.name} />
        {realName && <small> {realName}</small>}
      </th>
      {isPoints && rankedLevels.map((level) => <td class="extra">{entry.wins[level]}</td>)}
      {isPoints && <td class="best">{bestText(entry.best)}</td>}
      <td class="score">
        {isPoints ? (
          numberText(entry.points)
        ) : (
          <Rating rating={entry.rating ?? 0} provisional={entry.provisional === true} />
        )}
      </td>
    </tr>
  );
}

interface StandingsProps {
  query: Query;
  club?: ClubBoards;
  whenEmpty: string;
}

function Standings({ query, club, whenEmpty }: StandingsProps): JSX.Element {
  const isPoints = query.board === "points";
  const name = account.value?.name;
  const own = useLoaded(name ?? "", async () =>
    name && !club ? (await fetchEntries({ ...query, around: name, limit: 3 })).items : [],
  ).value?.find((entry) => entry.name === name);

  const table = (entries: LeaderboardEntry[]): JSX.Element => (
    <table class="standings">
      <thead>
        <tr>
          <th class="rank">#</th>
          <th class="name">{t("standing.player")}</th>
          {isPoints && rankedLevels.map((level) => <th class="extra">{t(`level.${level}`)}</th>)}
          {isPoints && <th class="best">{t("standing.best")}</th>}
          <th>{t(isPoints ? "standing.points" : "standing.rating")}</th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <Row entry={entry} isPoints={isPoints} realName={club?.realNames?.get(entry.name)} />
        ))}
      </tbody>
      {own && !entries.some((entry) => entry.name === name) && (
        <tfoot>
          <Row entry={own} isPoints={isPoints} />
        </tfoot>
      )}
    </table>
  );

  return (
    <Paged
      load={(cursor) =>
        fetchEntries({ ...query, cursor, limit: club ? largestPage : pageSize }, club)
      }
      whenEmpty={whenEmpty}
    >
      {table}
    </Paged>
  );
}

export function Leaderboards({ club }: { club?: ClubBoards }): JSX.Element {
  const hasBots = isServerRecent.value && !club;
  const boards = hasBots ? ([...peoplesBoards, "bots"] as const) : peoplesBoards;
  const board = chosen<"points" | "rating" | "bots">("board", boards);
  const period = chosen("period", periods);
  const rule = chosen("rule", rules);
  const provisional = chosen("provisional", ["", "true"]) === "true";
  const hasSwitch = board !== "points" && isServerRecent.value;
  const query =
    board === "points"
      ? { board, period }
      : { board: "rating", rule, provisional, bots: club ? undefined : board === "bots" };
  const counted = pastGames.value?.filter(({ claim }) => claim?.status === "accepted").length;

  const tab = (label: string, choice: Record<string, string>, isCurrent: boolean): Tab => {
    return { href: withChoices(choice), label, isCurrent };
  };
  const boardTabs = boards.map((it) => tab(t(`standing.${it}`), { board: it }, it === board));
  const partTabs =
    board === "points"
      ? periods.map((it) => tab(t(`period.${it}`), { period: it }, it === period))
      : rules.map((it) => tab(t(`rule.${it}`), { rule: it }, it === rule));

  return (
    <>
      <div class="spread">
        <Tabs label={t("page.leaderboard")} tabs={boardTabs} />
        <Tabs label={t(board === "points" ? "standing.period" : "setup.rule")} tabs={partTabs} />
      </div>
      <Card>
        {hasSwitch && (
          <Switch
            label={t("standing.showProvisional")}
            hint={t("standing.provisional")}
            checked={provisional}
            onChange={(isOn) => choose({ provisional: isOn ? "true" : "" })}
          />
        )}
        <Standings
          key={JSON.stringify([query, counted])}
          query={query}
          club={club}
          whenEmpty={t(hasSwitch && !provisional ? "standing.noneSure" : "standing.empty")}
        />
      </Card>
      <small>{t(`standing.${board}.hint`)}</small>
    </>
  );
}

export function LeaderboardPage(): JSX.Element {
  return (
    <Page title={t("page.leaderboard")}>
      {isPupil.value && <p class="note">{t("pupil.leaderboard")}</p>}
      <Leaderboards />
    </Page>
  );
}
