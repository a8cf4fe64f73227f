// The standings, a page at a time, with the player's own row.
import type { ComponentChildren, JSX } from "preact";

import type { Entrant, Tournament, TournamentStandings } from "../api/messages";
import { PlayerLink } from "../components/players";
import { t } from "../i18n/words";
import { pageSize } from "../limits";
import { pathTo } from "../navigation/paths";
import { route } from "../navigation/router";
import { choose } from "../pages/players/query";
import { IconButton } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { Loaded } from "../ui/loading";
import { type TournamentProps, usePart } from "./following";
import { entrantText, type RealNames, scoreText } from "./wording";

export function EntrantLink({ name, account }: Pick<Entrant, "name" | "account">): JSX.Element {
  return account ? <PlayerLink name={name} /> : <bdi class="player">{entrantText(name)}</bdi>;
}

function Marks({ entrant }: { entrant: Entrant }): JSX.Element {
  const { state, streak, bye_next, game } = entrant;
  const watch = t("entrant.watch", { name: entrantText(entrant.name) });
  return (
    <>
      {state !== "active" && <span class="badge">{t(`entrant.${state}`)}</span>}
      {bye_next && <span class="badge">{t("entrant.byeNext")}</span>}
      {streak && <span class="badge accent">{t("entrant.streak")}</span>}
      {game && (
        <a class="watch" href={pathTo("game", game)} title={watch} aria-label={watch}>
          <Icon name="eye" />
        </a>
      )}
    </>
  );
}

function tiebreaksOf({ format }: Tournament): ("wins" | "buchholz" | "sb" | "direct")[] {
  return format === "arena" ? ["wins"] : ["buchholz", "sb", "direct"];
}

interface TableProps extends TournamentProps {
  entries: Entrant[];
  realNames?: RealNames;
  /** The organiser's button for an entrant, in place of the tie-breaks. */
  control?: (entrant: Entrant) => ComponentChildren;
}

export function StandingsTable(props: TableProps): JSX.Element {
  const { tournament, entries, realNames, control } = props;
  const { me, round } = tournament;
  const tiebreaks = control || round === 0 ? [] : tiebreaksOf(tournament);
  const classOf = (index: number): string => (index === 0 ? "best" : "extra");

  const row = (entrant: Entrant): JSX.Element => (
    <tr key={entrant.number} aria-current={entrant.number === me?.number}>
      <td class="rank">{round === 0 ? entrant.place : entrant.rank}</td>
      <th scope="row">
        <div class="entrant">
          <EntrantLink {...entrant} />
          <small dir="auto">{realNames?.get(entrant.name) ?? entrant.rating}</small>
          <Marks entrant={entrant} />
        </div>
      </th>
      <td class="score">{scoreText(entrant.score)}</td>
      {tiebreaks.map((_, index) => (
        <td class={classOf(index)}>{scoreText(entrant.tiebreaks[index] ?? 0)}</td>
      ))}
      {control && <td class="control">{control(entrant)}</td>}
    </tr>
  );

  return (
    <table class="standings">
      <thead>
        <tr>
          <th class="rank">#</th>
          <th class="name">{t("standing.player")}</th>
          <th>{t("entrant.score")}</th>
          {tiebreaks.map((name, index) => (
            <th class={classOf(index)}>
              <abbr title={t(`tiebreak.${name}`)}>{t(`tiebreak.${name}.short`)}</abbr>
            </th>
          ))}
          {control && <td />}
        </tr>
      </thead>
      <tbody>{entries.map(row)}</tbody>
      {me && !entries.some(({ number }) => number === me.number) && <tfoot>{row(me)}</tfoot>}
    </table>
  );
}

function Pager({ from, players }: { from: number; players: number }): JSX.Element {
  const to = Math.min(from + pageSize - 1, players);
  const turn = (icon: "first" | "previous" | "next" | "last", place: number): JSX.Element => (
    <IconButton
      icon={icon}
      label={t(`pager.${icon}`)}
      disabled={place < 1 || place > players || place === from}
      onClick={() => choose({ from: String(place) })}
    />
  );
  return (
    <div class="pager" data-repeats>
      {turn("first", 1)}
      {turn("previous", from - pageSize)}
      <small>{t("pager.range", { from, to, players })}</small>
      {turn("next", from + pageSize)}
      {turn("last", startOfPage(players))}
    </div>
  );
}

function startOfPage(place: number): number {
  return Math.floor(Math.max(place - 1, 0) / pageSize) * pageSize + 1;
}

interface PagesProps extends TournamentProps {
  withGames?: boolean;
  children: (entries: Entrant[]) => ComponentChildren;
}

/** The page is in the URL, so that Back from a game returns to it. */
export function EntrantPages({ tournament, withGames, children }: PagesProps): JSX.Element {
  const { players } = tournament;
  const from = startOfPage(Math.min(Number(route.value.query.get("from")) || 1, players));
  const query = { from, limit: pageSize, games: withGames };
  const page = usePart<TournamentStandings>(tournament, ["standings"], query);
  if (players === 0) return <p class="empty">{t("entrant.none")}</p>;

  return (
    <>
      {players > pageSize && <Pager from={from} players={players} />}
      <Loaded from={page}>{({ entries }) => children(entries)}</Loaded>
    </>
  );
}

export function Standings(props: Omit<TableProps, "entries">): JSX.Element {
  return (
    <EntrantPages tournament={props.tournament}>
      {(entries) => <StandingsTable {...props} entries={entries} />}
    </EntrantPages>
  );
}
