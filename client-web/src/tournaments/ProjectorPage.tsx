// A tournament for a whole room to see. It has no controls, and never a pupil's real name.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

import type { Pairings, TournamentStandings } from "../api/messages";
import { LocalLinkNote } from "../components/LocalLinkNote";
import { explain, t } from "../i18n/words";
import { slideMs } from "../limits";
import { pathTo } from "../navigation/paths";
import { useNow } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { QrCode } from "../ui/QrCode";
import { useTitle } from "../ui/title";
import { linkToTournament } from "./About";
import { Fitted } from "./Fitted";
import { isEntryClosed, type TournamentProps, usePart } from "./following";
import { Opened } from "./Opened";
import { PairingRow } from "./Pairings";
import { Podium } from "./Podium";
import { Situation } from "./Situation";
import { StandingsTable } from "./Standings";
import { TopBoards } from "./TopBoards";
import { summaryText } from "./wording";

const rowsOnSlide = 10;
const topBoards = 4;
/** The standings go no further, so that the leaders are soon back. */
const lowestPlace = 50;

/** The index of the first row on show, of `count` that take turns. */
function useSlide(count: number): number {
  const slides = Math.max(1, Math.ceil(count / rowsOnSlide));
  return (Math.floor(useNow(slides > 1, 1000) / slideMs) % slides) * rowsOnSlide;
}

function Leaders({ tournament }: TournamentProps): JSX.Element {
  const page = usePart<TournamentStandings>(tournament, ["standings"], { limit: lowestPlace });
  const entries = page.value?.entries ?? [];
  const from = useSlide(entries.length);

  return (
    <Fitted class="card">
      <h2>{t("tournament.players", { count: tournament.players })}</h2>
      <StandingsTable
        tournament={{ ...tournament, me: null }}
        entries={entries.slice(from, from + rowsOnSlide)}
      />
    </Fitted>
  );
}

/** The top boards while there are games to show, and else who sits where, or how it went. */
function RoundOnShow({ tournament }: TournamentProps): JSX.Element {
  const { id, round, format } = tournament;
  const limit = format === "arena" ? rowsOnSlide : undefined;
  const pairings =
    usePart<Pairings>(tournament, ["rounds", round], { limit }).value?.pairings ?? [];
  const from = useSlide(pairings.length);
  const isOnline =
    format === "arena"
      ? tournament.open_boards > 0
      : pairings.some(({ game, result }) => game && !result);
  if (isOnline) return <TopBoards id={id} limit={topBoards} />;

  return (
    <ol class="card rows">
      {pairings.slice(from, from + rowsOnSlide).map((pairing) => (
        <PairingRow key={pairing.board} pairing={pairing} />
      ))}
    </ol>
  );
}

function Invitation({ tournament }: TournamentProps): JSX.Element {
  const link = linkToTournament(tournament);
  return (
    <figure class="invitation">
      <QrCode text={link} label={t("projector.qr", { name: tournament.name })} />
      <figcaption>
        <strong>{t(isEntryClosed(tournament) ? "projector.follow" : "projector.join")}</strong>{" "}
        <span>{link}</span>
        <LocalLinkNote />
      </figcaption>
    </figure>
  );
}

function Screen({ tournament, failure }: TournamentProps & { failure: unknown }): JSX.Element {
  const { id, name, status, round } = tournament;
  useTitle(name);
  useLayoutEffect(() => {
    document.body.classList.add("shows-projector");
    return () => document.body.classList.remove("shows-projector");
  }, []);

  return (
    <div class={`projector ${status}`}>
      <div class="heading">
        <a class="icon-button" href={pathTo("tournament", id)} aria-label={t("projector.leave")}>
          <Icon name="previous" />
        </a>
        <div>
          <h1 dir="auto">{name}</h1>
          <small class={failure ? "bad" : ""}>
            {failure ? explain(failure) : summaryText(tournament)}
          </small>
        </div>
        <Situation tournament={tournament} />
      </div>
      <Fitted class="stage">
        {status === "waiting" && <Invitation tournament={tournament} />}
        {status === "playing" && round > 0 && <RoundOnShow tournament={tournament} />}
        {status === "ended" && round > 0 && <Podium tournament={tournament} />}
      </Fitted>
      <Leaders tournament={tournament} />
      {status === "playing" && <Invitation tournament={tournament} />}
    </div>
  );
}

export function ProjectorPage({ parameter }: { parameter: string }): JSX.Element {
  return (
    <Opened id={parameter}>
      {(tournament, failure) => <Screen tournament={tournament} failure={failure} />}
    </Opened>
  );
}
