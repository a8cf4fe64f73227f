// The host's page's waits, and the server's limits that its forms state in advance.

export const overviewRefreshMs = 30_000;
export const searchDelayMs = 300;
export const backupTimeoutMs = 1_800_000;

/** A person seldom earns more points than this in a minute. */
export const humanPointsPerMinute = 100;

export const longestReason = 300;
export const longestServerName = 60;
export const longestAnnouncement = 500;
export const mostInviteUses = 1_000_000;
export const mostInviteDays = 3650;
