// Every limit and interval of the store.
#pragma once

#include <chrono>
#include <cstddef>

namespace sebaris::server::store::limits {

constexpr std::size_t readers = 3;

/// How far game time may run past the last sign that the database works.
constexpr std::chrono::seconds game_time_lead{2};
/// After this long with no change, the time is written only once in `idle_heartbeat`.
constexpr std::chrono::seconds idle_after{60};
constexpr std::chrono::seconds idle_heartbeat{10};
constexpr std::size_t resumptions = 8;

// PostgreSQL

/// Besides these and the readers, a server has one connection for moves, one for its heartbeat and
/// one for notices.
constexpr std::size_t shared_writers = 4;
constexpr int attempts_at_a_race = 8;

/// How long a server may miss its heartbeat, in game time, before the others give it up.
constexpr std::chrono::seconds node_silence{6};
/// PostgreSQL ends a transaction that has waited this long for a frozen server.
constexpr std::chrono::milliseconds idle_in_transaction{3'000};
constexpr std::chrono::milliseconds shared_lock_wait{8'000};
constexpr std::chrono::seconds connect_wait{3};
constexpr std::chrono::milliseconds answer_wait{10'000};
/// After a connection has failed to open, its tasks fail at once for this long.
constexpr std::chrono::milliseconds reconnect_pause{200};

/// Notices that wait for the database. Later ones are dropped, and the other servers catch up.
constexpr std::size_t unsent_notice_bytes = 4 << 20;
/// How often the channel checks its connection.
constexpr std::chrono::milliseconds channel_tick{2'000};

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

}  // namespace sebaris::server::store::limits
