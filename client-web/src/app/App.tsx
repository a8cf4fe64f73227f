// The app's frame, and which component shows each page.
import type { FunctionComponent, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";

import { StonePaints } from "../board/StonePaints";
import { loadFacts } from "../engine/facts";
import { t } from "../i18n/words";
import type { PageName } from "../navigation/paths";
import { route } from "../navigation/router";
import { needsLogin } from "../online/admission";
import { AccountPage } from "../pages/account/AccountPage";
import { LogInPage, RegisterPage } from "../pages/account/LogInPage";
import { HomePage } from "../pages/HomePage";
import { LadderPage } from "../pages/local/LadderPage";
import { ComputerPage, TwoPlayersPage } from "../pages/local/LocalGamePage";
import { SettingsPage } from "../pages/SettingsPage";
import { AppBanners, areBannersPlaced } from "../ui/BannerPlace";
import { PendingQuestion, withdrawQuestion } from "../ui/Dialog";
import { lazy } from "../ui/lazy";
import { DeadEnd } from "../ui/Page";
import { AdminDoor } from "./AdminDoor";
import { Announcement } from "./Announcement";
import { Banners } from "./Banners";
import { Header } from "./Header";

/** `parameter` is the part of the URL that the page's pattern leaves open. */
type PageComponent = FunctionComponent<{ parameter: string }>;

const helpPage = lazy(async () => (await import("./later-pages")).HelpPage);

function studyPage(name: keyof typeof import("./later-pages")): PageComponent {
  return lazy(async () => {
    const [study] = await Promise.all([import("./later-pages"), loadFacts()]);
    return study[name];
  });
}

type OnlinePageName = Exclude<keyof typeof import("./online-pages"), "loadClubs">;

function onlinePage(name: OnlinePageName): PageComponent {
  return lazy(async () => (await import("./online-pages"))[name]);
}

function clubPage(name: keyof typeof import("../clubs/clubs-annex")): PageComponent {
  return lazy(async () => (await (await import("./online-pages")).loadClubs())[name]);
}

function tournamentPage(
  name: keyof typeof import("../tournaments/tournaments-annex"),
): PageComponent {
  return lazy(async () => (await import("../tournaments/tournaments-annex"))[name]);
}

const pages: Record<PageName, PageComponent> = {
  home: HomePage,
  computer: ComputerPage,
  ladder: LadderPage,
  twoPlayers: TwoPlayersPage,
  history: onlinePage("HistoryPage"),
  pastGame: onlinePage("PastGamePage"),
  lobby: onlinePage("LobbyPage"),
  game: onlinePage("GamePage"),
  leaderboard: onlinePage("LeaderboardPage"),
  player: onlinePage("PlayerPage"),
  clubs: clubPage("ClubsPage"),
  joinClub: clubPage("JoinPage"),
  club: clubPage("ClubPage"),
  tournaments: tournamentPage("TournamentsPage"),
  newTournament: tournamentPage("NewTournamentPage"),
  tournament: tournamentPage("TournamentPage"),
  projector: tournamentPage("ProjectorPage"),
  logIn: LogInPage,
  register: RegisterPage,
  recover: onlinePage("RecoverPage"),
  reset: onlinePage("ResetPage"),
  card: onlinePage("CardPage"),
  firstHost: onlinePage("FirstHostPage"),
  account: AccountPage,
  admin: AdminDoor,
  adminSection: AdminDoor,
  adminAccount: AdminDoor,
  settings: SettingsPage,
  learn: studyPage("LearnPage"),
  lesson: studyPage("LessonPage"),
  puzzles: studyPage("PuzzlesPage"),
  puzzle: studyPage("PuzzlePage"),
  analysis: studyPage("AnalysisPage"),
  studies: studyPage("StudiesPage"),
  review: studyPage("ReviewPage"),
  records: studyPage("RecordsPage"),
  sharedStudy: studyPage("SharedStudyPage"),
  classExercise: studyPage("ExercisePage"),
  help: helpPage,
  tips: helpPage,
  openingHelp: helpPage,
  faq: helpPage,
  teachers: helpPage,
  tournamentHelp: helpPage,
  reference: lazy(async () => (await import("./later-pages")).ReferencePage),
};

function CurrentPage(): JSX.Element {
  const { page, parameter } = route.value;
  const [crash] = useErrorBoundary(reportError) as [unknown, unknown];
  if (crash) return <DeadEnd title={t("state.crashed")} text={t("state.crashedText")} />;
  if (!page) return <DeadEnd title={t("state.noPage")} text={t("state.noPageText")} />;

  const Component = needsLogin.value ? LogInPage : pages[page];
  return <Component parameter={parameter} />;
}

/** Apart from `App`, so that a change of place draws no page again. */
function BannersBelow(): JSX.Element | null {
  return areBannersPlaced.value ? null : <Banners />;
}

export function App(): JSX.Element {
  const { page, path, query } = route.value;
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);
  const isHelp = page !== null && pages[page] === helpPage;

  // A question is about what was on show, and Back may change only the query.
  useLayoutEffect(withdrawQuestion, [path, query.toString()]);

  // As after a real page load, a keyboard or a screen reader starts from the top.
  useLayoutEffect(() => {
    if (path !== shownPath.current) main.current?.focus({ preventScroll: true });
    shownPath.current = path;
  }, [path]);

  return (
    <AppBanners.Provider value={<Banners />}>
      <Header />
      <Announcement />
      <main ref={main} tabIndex={-1}>
        <CurrentPage key={isHelp ? "help" : path} />
      </main>
      <BannersBelow />
      <PendingQuestion />
      <StonePaints />
    </AppBanners.Provider>
  );
}
