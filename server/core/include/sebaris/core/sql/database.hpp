// The database as tasks of the I/O thread, whichever driver is behind it.
#pragma once

#include <memory>
#include <stdexcept>

#include "sebaris/core/histogram.hpp"
#include "sebaris/core/sql/timekeeper.hpp"

namespace sebaris::server {

/// One run of one server, among those that share a database.
enum class NodeId : std::int64_t {};  // NOLINT(performance-enum-size)
constexpr NodeId sole_node{0};

/// For hooks: a server has stopped or been given up, and what it held must be let go.
struct NodeGone {
    NodeId node{};
    Instant now;
    /// Set by a hook if it had players, who are then given time to reach another server.
    bool had_players = false;
};

/// Thrown by any task of the database when it fails or its queue is full. A write that throws may
/// or may not have been made.
class StoreUnavailable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Thrown instead when what is stored cannot be read, so that trying again is no use.
class DamagedData : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct StoreLoad {
    std::int64_t waiting_reads = 0;
    std::int64_t waiting_writes = 0;
    /// From a write's start until it is on disk.
    Histogram commits;
};

/// Used from the I/O thread, which it never blocks. Each task is one transaction. A write is on
/// disk when its task ends, and is seen by every task that starts after that.
class Database {
public:
    /// Enough for every socket of a full server to have a task waiting, twice over.
    static constexpr std::size_t queue_length = 20'000;
    static constexpr std::size_t jobs_per_commit = 1'000;

    Database(std::unique_ptr<Runner> runner, std::unique_ptr<Timekeeper> time, NodeId node)
        : time_(std::move(time)), node_(node), runner_(std::move(runner)) {}
    virtual ~Database() = default;

    /// `work` is called with a connection on another thread, so it owns all that it uses.
    template <typename Work, typename Answer = std::invoke_result_t<Work&, Connection&>>
    Task<Answer> perform(Manner manner, Work work) {
        if constexpr (std::is_void_v<Answer>) {
            AwaitedJob job(*this, manner, std::ref(work));
            co_await job;
        } else {
            std::optional<Answer> answer;
            AwaitedJob job(*this, manner, [&](Connection& db) { answer.emplace(work(db)); });
            co_await job;
            co_return std::move(*answer);
        }
    }

    /// Calls `work(connection, arguments...)` on one snapshot, with copies of the arguments.
    template <typename Answer, typename... Parameters>
    Task<Answer> read(Answer (*work)(Connection&, Parameters...),
                      std::remove_cvref_t<Parameters>... arguments) {
        return perform({.kind = JobKind::read}, bound(work, std::move(arguments)...));
    }

    /// The same, in a transaction that may write.
    template <typename Answer, typename... Parameters>
    Task<Answer> write(Answer (*work)(Connection&, Parameters...),
                       std::remove_cvref_t<Parameters>... arguments) {
        return perform({.kind = JobKind::write}, bound(work, std::move(arguments)...));
    }

    /// Never goes back, and after a restart is not before any stored event. It runs only a couple
    /// of seconds ahead of the last successful write, so it stops when the database does.
    Instant game_time() const { return time_->now(); }
    /// When game time began to run again after each of the last few restarts and stops, oldest
    /// first. Valid until the caller next suspends.
    std::span<const Instant> resumptions() const { return time_->resumptions(); }
    /// Whether game time has stopped, because no write has succeeded lately.
    bool is_stalled() const { return time_->is_stalled(); }

    /// Writes the game time. The server calls it twice a second. After a minute in which no write
    /// changed anything, failed or hung, only one call in ten seconds goes to the disk, and the
    /// others count as successful writes.
    Task<> heartbeat() { return time_->heartbeat(*this); }

    const Timekeeper& timekeeper() const { return *time_; }
    NodeId node() const { return node_; }
    /// Whether other servers may use it too, which means that it is PostgreSQL.
    bool is_shared() const { return node_ != sole_node; }
    const StoreLoad& load() const { return load_; }

    /// The count of tasks of this kind that wait.
    std::int64_t& waiting(JobKind kind) {
        return kind == JobKind::read ? load_.waiting_reads : load_.waiting_writes;
    }

private:
    static auto bound(auto* work, auto... arguments) {
        return [work, ... copies = std::move(arguments)](Connection& db) {
            return work(db, copies...);
        };
    }

    /// Awaiting it submits it, and throws `StoreUnavailable` if it fails.
    class AwaitedJob : public QueuedJob, public std::suspend_always {
    public:
        AwaitedJob(Database& database, const Manner& manner, std::function<void(Connection&)> work)
            : QueuedJob(manner), database_(database), work_(std::move(work)) {}

        bool await_suspend(std::coroutine_handle<> waiting);
        void await_resume() const;

        void run(Connection& db) override { work_(db); }
        void finish() override { waiting_.resume(); }

    private:
        Database& database_;
        std::function<void(Connection&)> work_;
        std::coroutine_handle<> waiting_;
        std::chrono::steady_clock::time_point submitted_;
    };

    std::unique_ptr<Timekeeper> time_;
    NodeId node_;
    StoreLoad load_;
    /// Last, so that its threads end first.
    std::unique_ptr<Runner> runner_;
};

}  // namespace sebaris::server
