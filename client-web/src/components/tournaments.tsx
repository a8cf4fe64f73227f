// Lists of tournaments, for the lobby, profiles, clubs and their own page.
import type { JSX } from "preact";

import type { Club, Tournaments, TournamentSummary } from "../api/messages";
import type { Query } from "../api/rest";
import { dateText, termsText } from "../i18n/wording";
import { t } from "../i18n/words";
import { shortPageSize, tournamentPollMs } from "../limits";
import { pathTo } from "../navigation/paths";
import { hasRole } from "../online/roles";
import { serverInfo } from "../online/server-info";
import { getAsMe, identity, isPupil } from "../online/session";
import { Icon } from "../ui/Icon";
import { Loaded, type Slice } from "../ui/loading";
import { Card } from "../ui/Page";
import { PolledPages } from "../ui/PolledPages";
import { usePolled } from "../ui/polling";
import { GameRow } from "./GameRow";

/** Whether the host's setting lets the player make a tournament, for `club` if one is given. */
export function mayMakeTournament(club?: Club): boolean {
  if (club?.class) return club.owner;

  const makers = serverInfo.value?.tournaments_by;
  if (makers === "staff") return hasRole("teacher") || hasRole("moderator");
  return makers === "host" ? hasRole("host") : !isPupil.value;
}

export function NewTournamentLink({ club }: { club?: Club }): JSX.Element {
  const query = club ? `?${new URLSearchParams({ club: club.id })}` : "";
  return (
    <a class="button" href={pathTo("newTournament") + query}>
      <Icon name="plus" />
      {t("tournament.new")}
    </a>
  );
}

function StatusBadge({ status, rank }: TournamentSummary): JSX.Element {
  const text = rank === null ? t(`tournament.${status}`) : t("tournament.rank", { rank });
  return <span class={status === "playing" || rank === 1 ? "badge accent" : "badge"}>{text}</span>;
}

function TournamentRow(tournament: TournamentSummary): JSX.Element {
  const { id, name, format, players, starts_at, club } = tournament;
  const circumstances = [
    starts_at && dateText(starts_at, "short"),
    t("tournament.players", { count: players }),
    club?.name,
  ];
  return (
    <GameRow
      key={id}
      href={pathTo("tournament", id)}
      title={<bdi>{name}</bdi>}
      detail={
        <>
          {t(`format.${format}`)} · {termsText(tournament)}
          <br />
          {circumstances.filter(Boolean).join(" · ")}
        </>
      }
      badge={<StatusBadge {...tournament} />}
    />
  );
}

function rowsOf(tournaments: TournamentSummary[]): JSX.Element {
  return <ul class="rows">{tournaments.map(TournamentRow)}</ul>;
}

async function fetchTournaments(query: Query): Promise<Slice<TournamentSummary>> {
  const { tournaments, next } = await getAsMe<Tournaments>("tournaments", query);
  return { items: tournaments, next };
}

export function TournamentList({ title, query }: { title?: string; query: Query }): JSX.Element {
  return (
    <Card title={title}>
      <PolledPages
        key={identity.value?.token}
        load={(cursor) => fetchTournaments({ ...query, cursor })}
        whenEmpty={t("tournament.none")}
      >
        {rowsOf}
      </PolledPages>
    </Card>
  );
}

export function ClubTournaments({ club }: { club: Club }): JSX.Element {
  return (
    <>
      <div class="buttons">{mayMakeTournament(club) && <NewTournamentLink club={club} />}</div>
      <TournamentList query={{ club: club.id }} />
    </>
  );
}

async function fetchCurrent(): Promise<TournamentSummary[]> {
  const pages = ["playing", "waiting"].map((status) =>
    fetchTournaments({ status, limit: shortPageSize }),
  );
  return (await Promise.all(pages)).flatMap(({ items }) => items).slice(0, shortPageSize);
}

/** The first few that are being played or are to come. */
export function CurrentTournaments(): JSX.Element {
  const current = usePolled(fetchCurrent, tournamentPollMs);
  return (
    <Card title={t("page.tournaments")}>
      <Loaded from={current}>
        {(all) => (all.length > 0 ? rowsOf(all) : <p class="empty">{t("tournament.none")}</p>)}
      </Loaded>
      <a class="button" href={pathTo("tournaments")}>
        <Icon name="trophy" />
        {t("tournament.all")}
      </a>
    </Card>
  );
}
