#include "game_time.hpp"

#include <algorithm>

#include "store_limits.hpp"

namespace sebaris::store {
namespace {

using domain::Instant;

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

}  // namespace

SavedTime resume_time(Connection& db) {
    const auto stopped = db.query("SELECT instant FROM game_time").one<Instant>();
    if (!stopped) {
        db.execute("INSERT INTO game_time (instant, commits) VALUES (0, 0)");
        return {};
    }

    save_resumption(db, *stopped);
    return {*stopped, db.query("SELECT instant FROM resumptions ORDER BY instant").all<Instant>()};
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

GameTime::GameTime(SavedTime start, SteadyTime steady_time)
    : steady_time_(std::move(steady_time)),
      origin_(start.instant - steady_time_()),
      horizon_(start.instant + limits::game_time_lead),
      last_saved_(start.instant),
      resumptions_(std::move(start.resumptions)) {}

SavedTime GameTime::unsaved() const {
    return {now(), unsaved_resumptions_};
}

void GameTime::note_saved(const SavedTime& time) {
    last_saved_ = std::max(last_saved_, time.instant);
    for (const Instant resumption : time.resumptions) {
        std::erase(unsaved_resumptions_, resumption);
    }
}

void GameTime::run_on() {
    const Instant unstopped = unchecked();
    if (unstopped > horizon_) {
        origin_ -= unstopped - horizon_;
        remember(resumptions_, horizon_);
        remember(unsaved_resumptions_, horizon_);
    }
    horizon_ = std::min(unstopped, horizon_) + limits::game_time_lead;
}

}  // namespace sebaris::store
