// A tournament, for its players, its organisers and those who watch.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import { wakeSound } from "../board/sound";
import { settings } from "../device/settings";
import { explain, t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { hasRole } from "../online/roles";
import { forgetMissed } from "../online/tournament-games";
import { chosen } from "../pages/players/query";
import { Tabs } from "../ui/controls";
import { Card, Page } from "../ui/Page";
import { About } from "./About";
import { CrossTable } from "./CrossTable";
import type { Followed, TournamentProps } from "./following";
import { Log } from "./Log";
import { Opened } from "./Opened";
import { Organising } from "./organiser/Organising";
import { RoundControls } from "./organiser/RoundControls";
import { OwnPlace } from "./OwnPlace";
import { Pairings } from "./Pairings";
import { Podium } from "./Podium";
import { Situation } from "./Situation";
import { Standings } from "./Standings";
import { TopBoards } from "./TopBoards";
import { summaryText } from "./wording";

type View = "standings" | "pairings" | "cross" | "boards" | "log" | "organise";

const boardsOnShow = 12;

function viewsOf({ round, status, real_boards, may_organise }: Followed): [View, ...View[]] {
  const views: [View, ...View[]] = ["standings"];
  if (round > 0) views.push("pairings", "cross");
  if (status === "playing" && !real_boards) views.push("boards");
  if (round > 0) views.push("log");
  if (may_organise || (hasRole("moderator") && status !== "ended")) views.push("organise");
  return views;
}

function Views({ tournament }: TournamentProps): JSX.Element {
  const views = viewsOf(tournament);
  const view = chosen("view", views);
  const tabs = views.map((it) => ({
    href: pathTo("tournament", tournament.id) + (it === "standings" ? "" : `?view=${it}`),
    label: it === "standings" ? t("tournament.standings") : t(`tab.${it}`),
    isCurrent: it === view,
  }));

  const contents = (): JSX.Element => {
    if (view === "boards") return <TopBoards id={tournament.id} limit={boardsOnShow} />;
    if (view === "organise") return <Organising tournament={tournament} />;

    const Part = { standings: Standings, pairings: Pairings, cross: CrossTable, log: Log }[view];
    return (
      <Card>
        <Part tournament={tournament} />
      </Card>
    );
  };
  return (
    <div class="stack views">
      {tabs.length > 1 && <Tabs label={tournament.name} tabs={tabs} />}
      {contents()}
    </div>
  );
}

function Shown({ tournament, failure }: TournamentProps & { failure: unknown }): JSX.Element {
  const { name, status, round, may_organise, next_week } = tournament;
  const mayIntervene = may_organise || hasRole("moderator");
  const aside = (
    <small class={failure ? "bad" : ""}>
      {failure ? explain(failure) : summaryText(tournament)}
    </small>
  );

  // Any tap here lets Safari sound the call to a game later.
  return (
    <Page title={name} width="wide" aside={aside}>
      <div class="tournament" onClick={() => settings.value.chime && wakeSound()}>
        <Card>
          <Situation tournament={tournament} />
          {status === "ended" && round > 0 && <Podium tournament={tournament} />}
          {mayIntervene && status !== "ended" && <RoundControls tournament={tournament} />}
          <OwnPlace tournament={tournament} />
          {next_week && <a href={pathTo("tournament", next_week)}>{t("about.nextWeek")}</a>}
        </Card>
        <Views tournament={tournament} />
        <About tournament={tournament} />
      </div>
    </Page>
  );
}

export function TournamentPage({ parameter }: { parameter: string }): JSX.Element {
  // This page has told a no-show, so no banner need follow them from it.
  useEffect(() => () => forgetMissed(parameter), [parameter]);

  return (
    <Opened id={parameter}>
      {(tournament, failure) => <Shown tournament={tournament} failure={failure} />}
    </Opened>
  );
}
