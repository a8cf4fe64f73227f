// Every limit and interval of the store.
#pragma once

#include <chrono>
#include <cstddef>

namespace sebaris::store::limits {

/// Enough for every socket of a full server to have a task waiting, twice over.
constexpr std::size_t queued_writes = 20'000;
constexpr std::size_t queued_reads = 20'000;
constexpr std::size_t jobs_per_commit = 1'000;
constexpr std::size_t readers = 3;

/// How far game time may run past the last sign that the database works.
constexpr std::chrono::seconds game_time_lead{2};
/// After this long with no change, the time is written only once in `idle_heartbeat`.
constexpr std::chrono::seconds idle_after{60};
constexpr std::chrono::seconds idle_heartbeat{10};
constexpr std::size_t resumptions = 8;

/// Of one account.
constexpr int logins = 100;
/// Of all players together. At a few dozen a second, they are replayed within minutes.
constexpr int pending_claims = 10'000;

/// What one write prunes of each kind, so that moves do not wait long behind it.
constexpr int pruned_at_once = 200;
/// Pruning believes a calendar that runs this many times as fast as game time, and no more. So a
/// server that runs for an hour a day keeps up.
constexpr int calendar_pace = 24;

/// How long the instant at which a player left is kept.
constexpr std::chrono::hours presence{1};

/// How long SQLite waits for a lock that another program holds.
constexpr std::chrono::milliseconds lock_wait{2'000};
/// The write-ahead log is copied into the database at this length, in pages of 4 KiB.
constexpr int checkpoint_pages = 1'000;
/// Each time that readers let the log grow by this much more, the writer waits for them, briefly.
constexpr int overdue_checkpoint_pages = 4'000;
constexpr std::chrono::milliseconds overdue_checkpoint_wait{50};
/// A log file that has grown past this is cut back to it when the log starts again.
constexpr std::size_t kept_log_bytes = 8 << 20;

}  // namespace sebaris::store::limits
