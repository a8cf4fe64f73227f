#include "postgres/shared_time.hpp"

#include "store_limits.hpp"

namespace sebaris::store {
namespace {

using domain::Instant;

/// Nobody awaits these, so that a slow one delays no heartbeat. If they fail, the next beat finds
/// them still to do.
class Chores final : public QueuedJob {
public:
    Chores() : QueuedJob({.access = Access::write}) {}

    void start(Runner& runner, Instant now) {
        if (is_under_way_) return;
        time.instant = now;
        is_under_way_ = runner.submit(*this);
    }

    void run(Connection& db) override { do_chores(db, time.instant); }
    void finish() override { is_under_way_ = false; }

private:
    bool is_under_way_ = false;
};

class FollowedTime final : public SharedTime {
public:
    FollowedTime(Pulse first, Runner& runner, Upsets upsets)
        : runner_(runner), upsets_(std::move(upsets)), last_(std::move(first)) {}

    /// Counted from when the beat was heard, so it is not ahead of the database's. After an outage
    /// it may be, and then waits for that to catch up.
    Instant now() const override {
        const auto passed =
            std::min<domain::Millis>(steady_time() - heard_, limits::game_time_lead);
        return std::max(floor_, last_.time.instant + passed);
    }

    std::span<const Instant> resumptions() const override { return last_.time.resumptions; }
    int nodes() const override { return last_.nodes; }
    bool has_lost_touch() const override { return has_lost_touch_; }
    bool is_stalled() const override { return steady_time() - heard_ > limits::game_time_lead; }

    app::Task<> heartbeat(Database& database) override {
        auto beating =
            database.perform({.access = Access::heartbeat, .is_one_statement = true},
                             [node = database.node()](Connection& db) { return beat(db, node); });
        hear(co_await beating);
    }

    SavedTime note_write_begun() override { return {.instant = now()}; }
    void note_write_ended(const QueuedJob& job) override {
        if (job.access == Access::heartbeat) has_lost_touch_ = job.failure.has_value();
    }

private:
    void hear(Pulse pulse) {
        floor_ = now();
        heard_ = steady_time();
        const Pulse before = std::exchange(last_, std::move(pulse));

        if (last_.has_chores) chores_.start(runner_, last_.time.instant);
        if (last_.joined != before.joined) upsets_.on_given_up();
        if (last_.time.resumptions != before.time.resumptions) upsets_.on_resumed();
    }

    Runner& runner_;
    Upsets upsets_;
    Chores chores_;

    Pulse last_;
    domain::Millis heard_ = steady_time();
    Instant floor_;
    bool has_lost_touch_ = false;
};

}  // namespace

std::unique_ptr<SharedTime> make_shared_time(Pulse first, Runner& runner, Upsets upsets) {
    return std::make_unique<FollowedTime>(std::move(first), runner, std::move(upsets));
}

}  // namespace sebaris::store
