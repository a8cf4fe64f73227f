// Gathers requests of one kind while a statement is under way, and sends them as the next one.
#pragma once

#include <deque>

#include "sebaris/core/sql/database.hpp"
#include "sebaris/core/tasks/scheduler.hpp"

namespace sebaris::server {

/// The first task to join a batch waits for its turn, runs it, and wakes the rest.
template <typename Request, typename Answer>
class Batcher {
public:
    /// Runs one statement, and gives an answer for each request.
    using Work = std::vector<Answer> (*)(Connection&, std::span<const Request>);

    /// The least time from the start of one batch to that of the next. A quiet server, whose last
    /// batch held one request, does not wait, and nor does a full batch.
    using Pace = std::function<Millis()>;

    Batcher(Database& database, Scheduler& scheduler, JobKind kind, Work work, Pace pace)
        : database_(database),
          scheduler_(scheduler),
          manner_{.kind = kind, .is_one_statement = true},
          work_(work),
          pace_(std::move(pace)) {}

    Task<Answer> ask(Request request) {
        if (gathering_.empty() || gathering_.back()->requests.size() == Database::jobs_per_commit) {
            if (gathering_.size() * Database::jobs_per_commit >= Database::queue_length) {
                throw StoreUnavailable("too many tasks are waiting for the database");
            }
            gathering_.push_back(std::make_shared<Batch>());
        }

        const std::shared_ptr<Batch> batch = gathering_.back();
        const std::size_t place = batch->requests.size();
        batch->requests.push_back(std::move(request));

        Callback woken([&](auto resume) {
            batch->sleepers.push_back(std::move(resume));
            start_next();
        });
        ++database_.waiting(manner_.kind);
        co_await woken;
        --database_.waiting(manner_.kind);
        if (place == 0) co_await lead(*batch);

        if (batch->failure) std::rethrow_exception(batch->failure);
        co_return std::move(batch->answers[place]);
    }

private:
    struct Batch {
        std::vector<Request> requests;
        std::vector<std::function<void()>> sleepers;
        std::vector<Answer> answers;
        std::exception_ptr failure;
    };

    /// Through the event loop, so that the commands that have already arrived join the batch.
    void start_next() {
        if (is_under_way_ || gathering_.empty()) return;

        is_under_way_ = true;
        const auto start = [this] {
            const std::shared_ptr<Batch> batch = std::move(gathering_.front());
            gathering_.pop_front();
            next_start_ = scheduler_.steady_time();
            if (batch->requests.size() > 1) next_start_ += pace_();
            batch->sleepers.front()();
        };

        const auto pause = std::chrono::round<Millis>(next_start_ - scheduler_.steady_time());
        scheduler_.after(gathering_.size() > 1 ? Millis() : std::max(pause, Millis()), start);
    }

    Task<> lead(Batch& batch) {
        try {
            auto statement = database_.perform(
                manner_, [&](Connection& db) { return work_(db, batch.requests); });
            batch.answers = co_await statement;
        } catch (const std::exception&) {
            batch.failure = std::current_exception();
        }

        is_under_way_ = false;
        start_next();
        for (const auto& resume : std::span(batch.sleepers).subspan(1)) {
            resume();
        }
    }

    Database& database_;
    Scheduler& scheduler_;
    Manner manner_;
    Work work_;
    Pace pace_;
    Scheduler::SteadyTime next_start_;
    std::deque<std::shared_ptr<Batch>> gathering_;
    bool is_under_way_ = false;
};

}  // namespace sebaris::server
