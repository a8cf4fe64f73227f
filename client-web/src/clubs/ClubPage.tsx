// A club or a class, as a member, an owner, a pupil or a teacher sees it.
import type { ComponentChildren, JSX } from "preact";

import type { Club } from "../api/messages";
import { LiveBoards } from "../components/LiveBoards";
import { ClubTournaments } from "../components/tournaments";
import { WithLogin } from "../components/WithLogin";
import { explain, t } from "../i18n/words";
import { playersPollMs } from "../limits";
import { pathTo } from "../navigation/paths";
import { getAsMe, isPupil } from "../online/session";
import { Leaderboards } from "../pages/players/LeaderboardPage";
import { codeOf } from "../refusal";
import { ClassExercises } from "../study/shared/ClassExercises";
import { ClubStudies } from "../study/shared/ClubStudies";
import { Tabs } from "../ui/controls";
import { Loaded } from "../ui/loading";
import { Card, Page } from "../ui/Page";
import { usePolled } from "../ui/polling";
import { Cards, WaitingCardsNote } from "./class/Cards";
import { Progress } from "./class/Progress";
import { Pupils } from "./class/Pupils";
import { Roster } from "./class/Roster";
import { ClubSettings } from "./ClubSettings";
import { Members } from "./Members";
import { type ClubProps, sizeText } from "./parts";
import { clubRoute, fetchAllMembers, fetchGames } from "./requests";
import { linkToView, type Tab, tabOf, type View, viewAmong } from "./views";

interface FrameProps {
  club: Club;
  tabs: Tab[];
  view: View;
  children: ComponentChildren;
}

function Frame({ club, tabs, view, children }: FrameProps): JSX.Element {
  const links = tabs.map((tab) => {
    return { href: linkToView(club, tab), label: t(`view.${tab}`), isCurrent: tab === tabOf(view) };
  });
  return (
    <>
      <Tabs label={club.name} tabs={links} />
      {view === "exercises" && <ClassExercises club={club} />}
      {view === "studies" && <ClubStudies club={club} />}
      {children}
    </>
  );
}

function boardRoute({ id }: Club): string {
  return clubRoute(id, "leaderboard");
}

function AsTeacher({ club, onChange }: ClubProps): JSX.Element {
  const tabs: [Tab, ...Tab[]] = [
    "pupils",
    "progress",
    "exercises",
    "studies",
    "live",
    "tournaments",
    "leaderboard",
    "settings",
  ];
  const view = viewAmong([...tabs, "roster", "cards"]);
  const members = usePolled(() => fetchAllMembers(club.id), playersPollMs);
  const pupils = members.value?.filter(({ owner }) => !owner);
  const realNames = new Map(pupils?.map(({ name, real_name }) => [name, real_name]));
  const refresh = (): void => {
    members.reload();
    onChange();
  };

  return (
    <Frame club={club} tabs={tabs} view={view}>
      {view !== "cards" && <WaitingCardsNote club={club} />}
      {view === "pupils" && (
        <Pupils club={club} pupils={{ ...members, value: pupils }} onChange={refresh} />
      )}
      {view === "roster" && <Roster club={club} onChange={refresh} />}
      {view === "cards" && <Cards club={club} onChange={refresh} />}
      {view === "progress" && <Progress club={club} />}
      {view === "live" && <LiveBoards load={() => fetchGames(club.id)} realNames={realNames} />}
      {view === "tournaments" && <ClubTournaments club={club} />}
      {view === "leaderboard" && <Leaderboards club={{ path: boardRoute(club), realNames }} />}
      {view === "settings" && <ClubSettings club={club} onChange={refresh} />}
    </Frame>
  );
}

function AsMember({ club, onChange }: ClubProps): JSX.Element {
  const tabs: [Tab, ...Tab[]] = ["members", "live", "tournaments", "studies", "leaderboard"];
  if (club.class) tabs.splice(1, 0, "exercises");
  if (!isPupil.value) tabs.push("settings");
  const view = viewAmong(tabs);

  return (
    <Frame club={club} tabs={tabs} view={view}>
      {view === "members" && <Members club={club} onChange={onChange} />}
      {view === "live" && <LiveBoards load={() => fetchGames(club.id)} />}
      {view === "tournaments" && <ClubTournaments club={club} />}
      {view === "leaderboard" && <Leaderboards club={{ path: boardRoute(club) }} />}
      {view === "settings" && <ClubSettings club={club} onChange={onChange} />}
    </Frame>
  );
}

function NotAMember(): JSX.Element {
  return (
    <Page title={t("club.closed")} width="narrow">
      <Card>
        <p>{t("club.closed.text")}</p>
        <a class="button primary" href={pathTo("clubs")}>
          {t(isPupil.value ? "page.classes" : "page.clubs")}
        </a>
      </Card>
    </Page>
  );
}

function OpenClub({ id }: { id: string }): JSX.Element {
  const loading = usePolled(() => getAsMe<Club>(clubRoute(id)), playersPollMs);
  const { value: club, failure, reload } = loading;
  if (["not_allowed", "no_such_club"].includes(codeOf(failure) ?? "")) return <NotAMember />;

  const state = club && (
    <small class={failure ? "on-screen bad" : "on-screen"}>
      {failure ? explain(failure) : sizeText(club)}
    </small>
  );
  const Contents = club?.class && club.owner ? AsTeacher : AsMember;
  return (
    <Page title={club?.name ?? t("page.clubs")} width="wide" aside={state}>
      <Loaded from={loading}>{(found) => <Contents club={found} onChange={reload} />}</Loaded>
    </Page>
  );
}

export function ClubPage({ parameter }: { parameter: string }): JSX.Element {
  return (
    <WithLogin title={t("page.clubs")} text={t("club.needsLogin")}>
      <OpenClub id={parameter} />
    </WithLogin>
  );
}
