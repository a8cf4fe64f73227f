#include "postgres/shared_time.hpp"

#include <algorithm>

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

class SharedTime final : public Timekeeper {
public:
    SharedTime(Pulse first, Runner& runner, Upsets upsets)
        : runner_(runner), upsets_(std::move(upsets)), last_(std::move(first)) {}

    /// Counted from when the beat was heard, so it is never ahead of the database's.
    Instant now() const override {
        const auto passed =
            std::min<domain::Millis>(steady_time() - heard_, limits::game_time_lead);
        return std::max(floor_, last_.time.instant + passed);
    }

    std::span<const Instant> resumptions() const override { return last_.time.resumptions; }
    bool is_stalled() const override { return steady_time() - heard_ > limits::game_time_lead; }

    app::Task<> heartbeat(Database& database) override {
        const auto work = [node = database.node(), unsaved = unsaved_](Connection& db) {
            if (unsaved) add_resumption(db, *unsaved);
            return beat(db, node);
        };
        auto beating =
            database.perform({.access = Access::heartbeat, .is_one_statement = true}, work);
        hear(co_await beating);
    }

    SavedTime note_write_begun() override { return {.instant = now()}; }

    void note_write_ended(const QueuedJob& job) override {
        if (job.access != Access::write || job.failure || is_stalled()) return;
        last_written_ = std::max(last_written_, job.time.instant);
    }

private:
    void hear(Pulse pulse) {
        // The database dates an outage from the last beat, and so gives no grace to those who moved
        // after it. Only this server knows until when they could.
        unsaved_.reset();
        if (is_stalled() && last_written_ > last_.time.instant) {
            unsaved_ = last_written_;
            auto& resumptions = pulse.time.resumptions;
            resumptions.insert(std::ranges::upper_bound(resumptions, last_written_), last_written_);
        }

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
    Instant last_written_;
    /// A resumption for the next beat to save.
    std::optional<Instant> unsaved_;
};

}  // namespace

std::unique_ptr<Timekeeper> make_shared_time(Pulse first, Runner& runner, Upsets upsets) {
    return std::make_unique<SharedTime>(std::move(first), runner, std::move(upsets));
}

}  // namespace sebaris::store
