#include "starting.hpp"

#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/accounts/sql/roles.hpp"
#include "sebaris/pairing/round_robin.hpp"

#include "controls.hpp"
#include "entering.hpp"
#include "limits.hpp"
#include "refusals.hpp"
#include "rights.hpp"
#include "tournaments.hpp"

namespace sebaris::server::tournaments::sql {
namespace {

std::optional<Refusal> make(Connection& db, const std::string& id, const Plan& plan, Role role,
                            const Asker& asker) {
    if (const auto refusal = objection_to_making(db, plan, role, asker.most_unfinished)) {
        return refusal;
    }
    if (overflows(db, plan)) return refusal::tournament_full;

    insert_tournament(db, id, plan);
    if (!plan.whole_class) return std::nullopt;
    return enter_class(db, find_tournament(db, id).value(), asker.now);
}

/// Whether too few have entered this week's, and the weeks before it had no round.
bool is_series_deserted(Connection& db, const Tournament& tournament) {
    constexpr Sql unplayed = "SELECT id FROM tournaments WHERE next_week = $1 AND round = 0";
    if (count_active(db, tournament) >= 2) return false;

    std::optional<std::string> week = tournament.id;
    for (int weeks = 0; week && weeks < limit::unplayed_weeks; ++weeks) {
        week = db.query(unplayed, *week).one<std::string>();
    }
    return week.has_value();
}

/// The series ends if its maker could not make the next by hand.
void repeat_next_week(Connection& db, Tournament& tournament, const Asker& asker,
                      const std::string& id) {
    if (!tournament.weekly || !tournament.starts_at || !tournament.organiser) return;
    const auto maker = accounts::sql::find_account(db, *tournament.organiser);
    if (!maker || is_series_deserted(db, tournament)) return;

    WallTime hour = *tournament.starts_at + std::chrono::weeks(1);
    while (hour <= asker.now.date) {
        hour += std::chrono::weeks(1);
    }

    Plan plan = static_cast<const Plan&>(tournament);
    plan.starts_at = hour;
    if (!make(db, id, plan, maker->role, asker)) tournament.next_week = id;
}

void open(Connection& db, Tournament& tournament, Now now) {
    constexpr Sql counted = "SELECT count(*) FROM entrants WHERE tournament = $1 AND counted = 1";

    tournament.status = Status::playing;
    tournament.starts_at = now.date;
    tournament.due = now.instant + std::chrono::minutes(tournament.minutes.value_or(0));
    if (tournament.is_arena()) tournament.round = 1;
    if (tournament.format == Format::round_robin) {
        const auto players = db.query(counted, tournament.number).number();
        tournament.rounds =
            static_cast<int>(pairing::round_robin_rounds(players, tournament.is_double));
    }
}

bool lacks_players(Connection& db, const Tournament& tournament) {
    return !tournament.is_arena() && count_active(db, tournament) < 2;
}

/// With nobody who could come back, a Swiss is left to end for want of players.
bool waits_for_players(Connection& db, const Tournament& tournament) {
    constexpr Sql paused =
        "SELECT 1 FROM entrants WHERE tournament = $1 AND state IN ('paused', 'absent') LIMIT 1";

    if (!lacks_players(db, tournament)) return false;
    return tournament.status == Status::waiting ||
           (tournament.format == Format::swiss && db.query(paused, tournament.number).exists());
}

}  // namespace

Result<std::string, Refusal> add_tournament(Connection& db, const Asker& asker, const Plan& plan,
                                            const std::optional<std::string>& club,
                                            const std::optional<accounts::sql::CommandKey>& key) {
    if (const auto refusal = accounts::sql::objection_to_actor(db, asker.identity, asker.role())) {
        return *refusal;
    }
    if (auto first = accounts::sql::first_answer(db, key)) return *std::move(first);
    if (const auto refusal = objection_to_naming(db, asker)) return *refusal;

    Plan placed = plan;
    if (club) {
        placed.club = clubs::sql::number_of_club(db, *club);
        if (!placed.club) return refusal::unknown_club;
    }
    if (const auto refusal = make(db, asker.tournament, placed, asker.role(), asker)) {
        return *refusal;
    }

    accounts::sql::remember_answer(db, key, asker.tournament);
    return asker.tournament;
}

std::vector<std::string> tournaments_with_work(Connection& db, Now now) {
    constexpr Sql sql = R"(
        SELECT id FROM tournaments t
        WHERE status <> 'ended' AND paused IS NULL
            AND CASE WHEN status = 'waiting' THEN starts_at <= $1
                     ELSE format = 'arena' OR due <= $2 OR EXISTS
                         (SELECT 1 FROM pairings
                          WHERE tournament = t.number AND result IS NULL AND game IS NULL
                              AND real_board = 0)
                END)";
    return db.query(sql, now.date, now.instant).all<std::string>();
}

std::optional<Refusal> start_by_hand(Connection& db, const Asker& asker,
                                     const protocol::TournamentStart& start,
                                     const std::string& next_week) {
    auto held = hold_for(db, asker, Right::organiser);
    if (!held) return held.error();

    Tournament& tournament = *held;
    const int round = start.round.value_or(tournament.round + 1);
    const bool is_arena_on = tournament.is_arena() && tournament.status == Status::playing;
    if (round <= tournament.round) return std::nullopt;
    if (tournament.status == Status::ended) return refusal::tournament_over;
    if (round != tournament.round + 1) return refusal::not_the_next_round;
    if (tournament.is_arena() && start.real_boards == true) return refusal::arena_is_online;
    if (!is_arena_on && has_open_boards(db, tournament)) return refusal::round_in_play;
    if (waits_for_players(db, tournament)) return refusal::too_few_players;

    set_paused(db, tournament, asker, false);
    if (tournament.status == Status::waiting) {
        repeat_next_week(db, tournament, asker, next_week);
        open(db, tournament, asker.now);
    } else if (!is_arena_on) {
        tournament.due = asker.now.instant;
    }
    tournament.next_on_real_boards = start.real_boards.value_or(tournament.real_boards);
    save(db, tournament);
    return std::nullopt;
}

std::optional<Tournament> start_by_the_clock(Connection& db, const Asker& clock,
                                             const std::string& next_week) {
    auto tournament = hold_tournament(db, clock.tournament);
    if (!tournament || tournament->status != Status::waiting || tournament->paused) {
        return tournament;
    }

    const WallTime now = clock.now.date;
    const bool is_short = lacks_players(db, *tournament);
    const Millis patience = is_short ? limit::wait_for_players : Millis();
    if (!tournament->starts_at || now < *tournament->starts_at + patience) return tournament;

    repeat_next_week(db, *tournament, clock, next_week);
    if (is_short) {
        finish(db, *tournament, EndReason::too_few_players, now);
    } else {
        open(db, *tournament, clock.now);
        save(db, *tournament);
    }
    return tournament;
}

}  // namespace sebaris::server::tournaments::sql
