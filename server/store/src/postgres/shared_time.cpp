#include "postgres/shared_time.hpp"

#include "postgres/schema.hpp"
#include "steady_time.hpp"
#include "store_limits.hpp"

namespace sebaris::server::store {
namespace {

/// Gives up silent servers. Nobody awaits it, so that it delays no heartbeat. If it fails, the next
/// beat finds it still to do.
class Sweep final : public QueuedJob {
public:
    Sweep() : QueuedJob({.kind = JobKind::write}) {}

    void start(Runner& runner, Instant now) {
        if (is_under_way_) return;
        time.instant = now;
        is_under_way_ = runner.submit(*this);
    }

    void run(Connection& db) override { give_up_silent_nodes(db, time.instant); }
    void finish() override { is_under_way_ = false; }

private:
    bool is_under_way_ = false;
};

class FollowedTime final : public Timekeeper {
public:
    FollowedTime(Pulse first, Runner& runner, Upsets upsets)
        : runner_(runner), upsets_(std::move(upsets)), last_(std::move(first)) {}

    /// Counted from when the beat was heard, so it is not ahead of the database's. After an outage
    /// it may be, and then waits for that to catch up.
    Instant now() const override {
        const auto passed = std::min<Millis>(steady_time() - heard_, limits::game_time_lead);
        return std::max(floor_, last_.time.instant + passed);
    }

    std::span<const Instant> resumptions() const override { return last_.time.resumptions; }
    int nodes() const override { return last_.nodes; }
    bool has_lost_touch() const override { return has_lost_touch_; }
    bool is_stalled() const override { return steady_time() - heard_ > limits::game_time_lead; }

    Task<> heartbeat(Database& database) override {
        auto beating =
            database.perform({.kind = JobKind::heartbeat, .is_one_statement = true},
                             [node = database.node()](Connection& db) { return beat(db, node); });
        hear(co_await beating);
    }

    SavedTime note_write_begun() override { return {.instant = now()}; }
    void note_write_ended(const QueuedJob& job) override {
        if (job.kind == JobKind::heartbeat) has_lost_touch_ = job.failure.has_value();
    }

private:
    void hear(Pulse pulse) {
        floor_ = now();
        heard_ = steady_time();
        const Pulse before = std::exchange(last_, std::move(pulse));

        if (last_.has_silent_nodes) sweep_.start(runner_, last_.time.instant);
        if (is_newer(last_.schema)) return upsets_.on_schema_moved_on();
        if (last_.joined != before.joined) upsets_.on_given_up();
        if (last_.time.resumptions != before.time.resumptions) upsets_.on_resumed();
    }

    Runner& runner_;
    Upsets upsets_;
    Sweep sweep_;

    Pulse last_;
    Millis heard_ = steady_time();
    Instant floor_;
    bool has_lost_touch_ = false;
};

}  // namespace

std::unique_ptr<Timekeeper> make_shared_time(Pulse first, Runner& runner, Upsets upsets) {
    return std::make_unique<FollowedTime>(std::move(first), runner, std::move(upsets));
}

}  // namespace sebaris::server::store
