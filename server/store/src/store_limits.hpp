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

// PostgreSQL

/// Besides these and the readers, a server has one connection for moves, one for its heartbeat and
/// one for notices.
constexpr std::size_t shared_writers = 4;
/// From one of a server's batches to its next: this for each server, up to the second.
constexpr std::chrono::milliseconds batch_pace_a_node{4};
constexpr std::chrono::milliseconds slowest_batch_pace{32};
constexpr int attempts_at_a_race = 8;

/// How long a server may miss its heartbeat, in game time, before the others give it up.
constexpr std::chrono::seconds node_silence{6};
/// An event that is this far behind the other servers' time comes from one that was frozen.
constexpr std::chrono::seconds event_staleness{3};
/// PostgreSQL ends a transaction that has waited this long for a frozen server.
constexpr std::chrono::milliseconds idle_in_transaction{3'000};
constexpr std::chrono::milliseconds shared_lock_wait{8'000};
constexpr std::chrono::seconds connect_wait{3};
constexpr std::chrono::milliseconds answer_wait{10'000};
/// After a connection has failed to open, its tasks fail at once for this long.
constexpr std::chrono::milliseconds reconnect_pause{200};

/// Notices that wait for the database. Later ones are dropped, and the other servers catch up.
constexpr std::size_t unsent_notice_bytes = 4 << 20;
/// In case a notice was lost, each followed game is looked at once in this many ticks.
constexpr std::chrono::milliseconds poll_tick{2'000};
constexpr std::size_t ticks_per_poll = 10;

// SQLite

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
