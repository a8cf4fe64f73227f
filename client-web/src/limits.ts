// The app's waits and bounds.

export const masterThinksMs = 1000;
/** An instant reply would land on top of the player's own stone, and its sound. */
export const shortestThoughtMs = 350;

/** Two touches so close in time and place are a double tap. */
export const doubleTapMs = 500;
export const doubleTapPx = 32;

export const requestTimeoutMs = 20_000;
export const pingEveryMs = 10_000;
export const silenceLimitMs = 8000;
export const firstRetryMs = 400;
export const longestRetryMs = 8000;

/** How long one tab has a win to itself for sending. Longer than a request may take. */
export const sendLeaseMs = 30_000;
export const verdictPollMs = 1000;
export const longestSendRetryMs = 60_000;

/** How often an open tab looks whether a new day has begun. */
export const calendarCheckMs = 600_000;
/** A first visit has the network to itself for so long, before the offline copy is fetched. */
export const offlineCopyDelayMs = 3000;
/** What the server said of itself is asked again at the next page, once it is this old. */
export const serverInfoKeptMs = 60_000;
export const updateCheckMs = 3_600_000;
/** How often a tab that is between games asks a new version to take over. */
export const takeOverRetryMs = 10_000;
/** How often the app tries again to fetch a language that was chosen while offline. */
export const languageRetryMs = 10_000;
/** A download that is over this soon shows no progress. */
export const quietDownloadMs = 400;
export const noticeMs = 5000;
/** How long a file that is being downloaded stays in memory. */
export const downloadKeptMs = 60_000;
/** Games pass to and from a worker so many at a time, which the page copies within a frame. */
export const recordsPerMessage = 500;
/** The preview of an encoding shows so many characters, from so far into the file at most. */
export const previewCharacters = 100;
export const previewSearchBytes = 2 ** 20;
export const lowTimeMs = 10_000;
/** A seek that has waited so long says who else is here, and offers other things to do. */
export const longSeekMs = 10_000;
export const playersPollMs = 5000;
/** How often a muted player's chat looks whether the mute has run out. */
export const muteCheckMs = 10_000;
/** A spectator who has heard nothing for so long asks whether they may still see the game. */
export const sightCheckMs = 10_000;
export const boardsPollMs = 2000;
export const listPollMs = 10_000;
/** The socket tells of a tournament's changes, so asking by the clock is only a safeguard. */
export const tournamentPollMs = 30_000;
/** A tournament is read again at most this often, however fast its results come. */
export const tournamentRefreshMs = 1000;
/** The end of a tournament's game shows for so long, before the standings do. */
export const lastPositionMs = 6000;
/** A projector shows each page of a long list for so long. */
export const slideMs = 10_000;
/** A request that makes pupils' passwords may take so much longer for each. */
export const hashingPerPupilMs = 1000;

/** The most that the engine's panel offers. Taraguchi-10 proposes ten fifth stones. */
export const thinkingLimits = { lines: 8, fifths: 10, cores: 16 };
export const thinkingShownEveryMs = 250;
/** A position must show for so long before more than one core works on it. */
export const moreCoresAfterMs = 500;
/** The positions that each attempt at a proof may visit. */
export const proofNodes = { first: 100_000, growth: 4, most: 2_000_000_000 };

/** Studies on a device, the characters of a name, and the edits that are kept apart from a file. */
export const studyLimits = { count: 10_000, name: 100, looseEdits: 2000 };
/** Characters that fit the bytes of a record's comment and label, however they are written. */
export const noteLimits = { comment: 21_000, label: 21 };
export const serverStudyLimits = {
  /** A text up to this long fits in a save's JSON, whatever must be escaped. */
  inlineBytes: 24_000,
  partBytes: 1 << 20,
  parts: 32,
  /** From the last edit until it is sent. */
  pauseMs: 1500,
  /** A study rests after each save for as long as it would take at this pace. */
  bytesPerMs: 50,
  /** For one request that carries a text. */
  waitMs: 300_000,
};
export const exerciseLimits = { prompt: 500, solutions: 20, plies: 99 };

/** What all the imported collections on a device may come to. */
export const collectionLimits = { count: 200, mebibytes: 256 };
/** The analysis board reads collections before their first search, unless they are larger. */
export const collectionsPreloadedBytes = 64 * 2 ** 20;
/** An import lists so many errors, and as many warnings, and counts the rest. */
export const problemsListed = 200;
/** A search of the player's own games takes so many of those that were played online. */
export const ownGamesSearched = 2000;
/** A search lists so many replies until more are asked for, and marks so many on the board. */
export const repliesListed = 8;
export const repliesMarked = 20;
/** The server is asked only about a position that has stayed on the board for so long. */
export const explorerPauseMs = 150;

export const judgementsKept = 64;
/** Half-made proposals of fifth stones, of which each slow game may have one. */
export const draftsKept = 20;
export const chatLinesKept = 200;
/** After a reload, a line that was never confirmed is sent again unless it is older than this. */
export const unsentChatKeptMs = 600_000;
export const pageSize = 20;
/** The first rows of a list that shares its page with others. */
export const shortPageSize = 5;

// The server's own limits, which forms state in advance.
export const longestChat = 300;
export const longestName = 20;
export const shortestPassword = 8;
export const longestTokenLabel = 60;
export const longestReport = 1000;
/** What one entry of progress may be, what one request may send, and what one may read. */
export const progressLimits = { entry: /^[ -~]{1,2000}$/, entries: 200, bytes: 60_000, page: 500 };
export const clockRange = { shortestS: 15, longestS: 10_800, longestIncrementS: 180 };
export const largestRosterBytes = 2 ** 20;
export const mostDaysPerMove = 14;
export const tournamentLimits = {
  name: 60,
  rounds: 30,
  daysAhead: 365,
  entrantName: 40,
  namesAtOnce: 200,
  pairingsPage: 1000,
};
export const largestPage = 100;
