// Every page's URL below the app's base. The server answers exactly these with the app.

export const patterns = {
  home: "",
  computer: "computer",
  ladder: "ladder",
  twoPlayers: "two-players",
  history: "history",
  pastGame: "history/:id",
  lobby: "lobby",
  game: "game/:id",
  leaderboard: "leaderboard",
  player: "player/:name",
  clubs: "clubs",
  joinClub: "clubs/join",
  club: "clubs/:id",
  classExercise: "clubs/:id/exercise",
  tournaments: "tournaments",
  newTournament: "tournaments/new",
  tournament: "tournaments/:id",
  projector: "tournaments/:id/projector",
  logIn: "login",
  register: "register",
  recover: "recover",
  reset: "reset",
  card: "card",
  firstHost: "host",
  account: "account",
  admin: "admin",
  adminSection: "admin/:section",
  adminAccount: "admin/accounts/:name",
  settings: "settings",
  learn: "learn",
  lesson: "lessons/:tip",
  puzzles: "puzzles",
  puzzle: "puzzles/:id",
  analysis: "analysis",
  studies: "studies",
  review: "review",
  records: "records",
  sharedStudy: "shared/:id",
  help: "help",
  tips: "help/tips",
  openingHelp: "help/openings",
  faq: "help/faq",
  teachers: "help/teachers",
  tournamentHelp: "help/tournaments",
  reference: "reference",
} as const;

export type PageName = keyof typeof patterns;

/** A link to a page, relative to the document's base. */
export function pathTo(page: PageName, parameter = ""): string {
  return patterns[page].replace(/:\w+/, () => encodeURIComponent(parameter)) || "./";
}

export interface Match {
  /** Null if no page has this path. */
  page: PageName | null;
  parameter: string;
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export function matchPath(path: string): Match {
  for (const [page, pattern] of Object.entries(patterns)) {
    const found = new RegExp(`^${pattern.replace(/:\w+/, "([^/]+)")}/?$`).exec(path);
    if (found) return { page: page as PageName, parameter: decoded(found[1] ?? "") };
  }
  return { page: null, parameter: "" };
}
