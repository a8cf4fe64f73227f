// Turns work on a connection into tasks of the I/O thread, and keeps game time by their fate.
#pragma once

#include <memory>

#include "sebaris/app/task.hpp"

#include "job.hpp"

namespace sebaris::store {

class Database {
public:
    template <typename Work>
    using TaskOf = app::Task<std::invoke_result_t<Work&, Connection&>>;

    Database(std::unique_ptr<Runner> runner, GameTime time);

    /// `work` is called with a connection on another thread, so it owns all that it uses.
    template <typename Work>
    TaskOf<Work> read(Work work) {
        return perform(Access::read, std::move(work));
    }

    template <typename Work>
    TaskOf<Work> write(Work work) {
        return perform(Access::write, std::move(work));
    }

    /// Writes the game time, unless the server is idle and did so lately.
    app::Task<> heartbeat();

    const GameTime& time() const { return time_; }

private:
    /// Awaiting it submits it, and throws `app::StoreUnavailable` if it fails.
    class AwaitedJob : public QueuedJob, public std::suspend_always {
    public:
        AwaitedJob(Database& database, Access kind, std::function<void(Connection&)> work);

        bool await_suspend(std::coroutine_handle<> waiting);
        void await_resume() const;

        void run(Connection& db) override { work_(db); }
        void finish() override { waiting_.resume(); }

    private:
        Database& database_;
        std::function<void(Connection&)> work_;
        std::coroutine_handle<> waiting_;
    };

    template <typename Work, typename Answer = std::invoke_result_t<Work&, Connection&>>
    app::Task<Answer> perform(Access access, Work work) {
        if constexpr (std::is_void_v<Answer>) {
            AwaitedJob job(*this, access, std::ref(work));
            co_await job;
        } else {
            std::optional<Answer> answer;
            AwaitedJob job(*this, access, [&](Connection& db) { answer.emplace(work(db)); });
            co_await job;
            co_return std::move(*answer);
        }
    }

    void note_write_ended(const QueuedJob& job);
    bool is_resting() const;

    std::unique_ptr<Runner> runner_;
    GameTime time_;

    /// When a write last changed something or failed.
    domain::Instant last_active_;
    std::int64_t writes_begun_ = 0;
    std::int64_t writes_ended_ = 0;
    std::int64_t writes_begun_by_last_heartbeat_ = 0;
};

}  // namespace sebaris::store
