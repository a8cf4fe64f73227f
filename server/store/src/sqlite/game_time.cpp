#include "sqlite/game_time.hpp"

#include <algorithm>

#include "sebaris/core/sql/database.hpp"

#include "store_limits.hpp"

namespace sebaris::server::store {
namespace {

void save_resumption(Connection& db, Instant instant) {
    db.execute("INSERT INTO resumptions (instant) VALUES ($1) ON CONFLICT DO NOTHING", instant);
    db.execute(R"(DELETE FROM resumptions WHERE instant NOT IN
                      (SELECT instant FROM resumptions ORDER BY instant DESC LIMIT $1))",
               limits::resumptions);
}

void remember(std::vector<Instant>& resumptions, Instant instant) {
    resumptions.push_back(instant);
    if (resumptions.size() > limits::resumptions) resumptions.erase(resumptions.begin());
}

SavedTime resume_time(Connection& db) {
    const auto stopped = db.query("SELECT instant FROM game_time").one<Instant>();
    if (!stopped) {
        db.execute("INSERT INTO game_time (instant, commits) VALUES (0, 0)");
        return {};
    }

    save_resumption(db, *stopped);
    return {*stopped, db.query("SELECT instant FROM resumptions ORDER BY instant").all<Instant>()};
}

class GameTime final : public Timekeeper {
public:
    GameTime(SavedTime start, SteadyTime steady_time)
        : steady_time_(std::move(steady_time)),
          origin_(start.instant - steady_time_()),
          horizon_(start.instant + limits::game_time_lead),
          last_saved_(start.instant),
          last_active_(start.instant),
          resumptions_(std::move(start.resumptions)) {}

    Instant now() const override { return std::min(unchecked(), horizon_); }
    std::span<const Instant> resumptions() const override { return resumptions_; }
    bool is_stalled() const override { return unchecked() > horizon_; }

    /// Writes the game time, unless the server is idle and did so lately.
    Task<> heartbeat(Database& database) override {
        const bool rests = is_resting();
        writes_begun_by_last_heartbeat_ = writes_begun_;
        if (rests) {
            run_on();
            co_return;
        }

        auto beat = database.perform({.kind = JobKind::heartbeat}, [](Connection&) {});
        co_await beat;
    }

    SavedTime note_write_begun() override {
        ++writes_begun_;
        return {now(), unsaved_resumptions_};
    }

    void note_write_ended(const QueuedJob& job) override {
        ++writes_ended_;
        if (job.changed_rows || job.failure) last_active_ = now();
        if (!job.time_saved || job.failure) return;

        last_saved_ = std::max(last_saved_, job.time.instant);
        for (const Instant resumption : job.time.resumptions) {
            std::erase(unsaved_resumptions_, resumption);
        }
        run_on();
    }

private:
    Instant unchecked() const { return origin_ + steady_time_(); }

    /// Lets time run a little further, from where it stopped if it had.
    void run_on() {
        const Instant unstopped = unchecked();
        if (unstopped > horizon_) {
            origin_ -= unstopped - horizon_;
            remember(resumptions_, horizon_);
            remember(unsaved_resumptions_, horizon_);
        }
        horizon_ = std::min(unstopped, horizon_) + limits::game_time_lead;
    }

    /// Nobody can be wronged by a broken disk until a write fails or hangs, and either ends the
    /// rest.
    bool is_resting() const {
        return now() - last_active_ >= limits::idle_after &&
               now() - last_saved_ < limits::idle_heartbeat &&
               writes_ended_ >= writes_begun_by_last_heartbeat_;
    }

    SteadyTime steady_time_;
    /// The instant at which the steady clock would have read zero, had time never stopped.
    Instant origin_;
    Instant horizon_;
    Instant last_saved_;
    /// When a write last changed something or failed.
    Instant last_active_;
    std::vector<Instant> resumptions_;
    std::vector<Instant> unsaved_resumptions_;

    std::int64_t writes_begun_ = 0;
    std::int64_t writes_ended_ = 0;
    std::int64_t writes_begun_by_last_heartbeat_ = 0;
};

}  // namespace

std::unique_ptr<Timekeeper> start_alone(SqliteConnection& db, SteadyTime steady_time) {
    db.begin_writing();
    SavedTime time = resume_time(db);
    db.fire(NodeGone{sole_node, time.instant});
    db.execute("COMMIT");
    return std::make_unique<GameTime>(std::move(time), std::move(steady_time));
}

void save_time(Connection& db, const SavedTime& time) {
    // Counting makes the row differ even while time stands still. Otherwise the commit might not
    // touch the disk, and would prove nothing.
    db.execute(R"(UPDATE game_time
                  SET instant = CASE WHEN instant < $1 THEN $1 ELSE instant END,
                      commits = commits + 1)",
               time.instant);

    for (const Instant resumption : time.resumptions) {
        save_resumption(db, resumption);
    }
}

}  // namespace sebaris::server::store
