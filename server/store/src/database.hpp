// Turns work on a connection into tasks of the I/O thread.
#pragma once

#include <memory>

#include "sebaris/app/ports/store.hpp"

#include "timekeeper.hpp"

namespace sebaris::store {

/// One run of one server, among those that share a database.
enum class NodeId : std::int64_t {};  // NOLINT(performance-enum-size)
constexpr NodeId sole_node{0};

class Database {
public:
    template <typename Work>
    using TaskOf = app::Task<std::invoke_result_t<Work&, Connection&>>;

    Database(std::unique_ptr<Runner> runner, std::unique_ptr<Timekeeper> time, NodeId node)
        : time_(std::move(time)), node_(node), runner_(std::move(runner)) {}

    /// `work` is called with a connection on another thread, so it owns all that it uses.
    template <typename Work, typename Answer = std::invoke_result_t<Work&, Connection&>>
    app::Task<Answer> perform(Manner manner, Work work) {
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

    template <typename Work>
    TaskOf<Work> read(Work work) {
        return perform({.access = Access::read}, std::move(work));
    }

    template <typename Work>
    TaskOf<Work> write(Work work) {
        return perform({.access = Access::write}, std::move(work));
    }

    Timekeeper& time() { return *time_; }
    NodeId node() const { return node_; }
    const app::StoreLoad& load() const { return load_; }

    /// The count of tasks of this kind that wait.
    std::int64_t& waiting(Access access) {
        return access == Access::read ? load_.waiting_reads : load_.waiting_writes;
    }

private:
    /// Awaiting it submits it, and throws `app::StoreUnavailable` if it fails.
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
    app::StoreLoad load_;
    /// Last, so that its threads end first.
    std::unique_ptr<Runner> runner_;
};

}  // namespace sebaris::store
