#include "tournaments.hpp"

namespace sebaris::server::tournaments::sql {
namespace {

constexpr Lock tournament_lock{9};

/// For profiles, which cannot work out the standings of every tournament that they list.
void note_final_ranks(Connection& db, const Tournament& tournament) {
    const Snapshot snapshot = load_snapshot(db, tournament);
    for (const pairing::Standing& standing : snapshot.standings) {
        db.execute("UPDATE entrants SET final_rank = $3 WHERE tournament = $1 AND number = $2",
                   tournament.number, snapshot.entrants.at(standing.player).number, standing.rank);
    }
}

}  // namespace

Tournament tournament_in(Row& row) {
    Tournament it;
    row.read(it.number, it.id, it.name, it.organiser, it.club, it.listed, it.whole_class, it.weekly,
             it.format, it.rounds, it.is_double, it.minutes, it.round_break_s, it.real_boards,
             it.terms.rule, it.terms.opening, it.terms.days, it.terms.rated, it.protocol);

    std::optional<int> initial_s;
    std::optional<int> increment_s;
    row.read(initial_s, increment_s);
    if (initial_s && increment_s) {
        it.terms.clock = {std::chrono::seconds(*initial_s), std::chrono::seconds(*increment_s)};
    }

    row.read(it.version, it.status, it.round, it.starts_at, it.due, it.next_on_real_boards,
             it.paused, it.ended_at, it.end_reason, it.next_week, it.organiser_name);
    if (it.club) {
        protocol::TournamentClub& club = it.shown_club.emplace();
        row.read(club.id, club.name, club.class_);
    }
    return it;
}

std::string stand_in_name(int entrant) {
    return "Player~" + std::to_string(entrant);
}

Entrant entrant_in(Row& row) {
    Entrant it;
    std::optional<std::string> name;
    row.read(it.number, it.player, name, it.has_no_device, it.rating, it.state, it.counted,
             it.bye_next);
    it.name = name ? *std::move(name) : stand_in_name(it.number);
    return it;
}

Pairing pairing_in(Row& row) {
    Pairing it;
    row.read(it.round, it.board, it.first, it.second, it.real_board, it.game, it.waits_until,
             it.result, it.forfeit, it.by_organiser);
    return it;
}

std::optional<Tournament> find_tournament(Connection& db, const std::string& id) {
    return db.query({select_tournament, "WHERE t.id = $1"}, id).one(tournament_in);
}

std::optional<Tournament> hold_tournament(Connection& db, const std::string& id) {
    const auto number =
        db.query("SELECT number FROM tournaments WHERE id = $1", id).one<std::int64_t>();
    if (!number) return std::nullopt;

    db.hold(tournament_lock, *number);
    return find_tournament(db, id);
}

void insert_tournament(Connection& db, const std::string& id, const Plan& plan) {
    constexpr Sql sql = R"(
        INSERT INTO tournaments
            (number, id, name, organiser, club, listed, whole_class, weekly, format, rounds,
             is_double, minutes, round_break_s, real_boards, next_on_real_boards, rule, opening,
             days, rated, initial_s, increment_s, starts_at, protocol)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10,
                $11, $12, $13, $14, $14, $15, $16, $17, $18, $19, $20, $21, $22))";

    const domain::Terms& terms = plan.terms;
    std::optional<std::int64_t> initial_s;
    std::optional<std::int64_t> increment_s;
    if (terms.clock) {
        initial_s = terms.clock->initial.count();
        increment_s = terms.clock->increment.count();
    }
    db.execute(sql, db.next_serial(), id, plan.name, plan.organiser, plan.club, plan.listed,
               plan.whole_class, plan.weekly, plan.format, plan.rounds, plan.is_double,
               plan.minutes, plan.round_break_s, plan.real_boards, terms.rule, terms.opening,
               terms.days, terms.rated, initial_s, increment_s, plan.starts_at, plan.protocol);
}

void save(Connection& db, Tournament& tournament) {
    constexpr Sql sql = R"(
        UPDATE tournaments
        SET version = $2, name = $3, organiser = $4, club = $5, weekly = $6, rounds = $7,
            round_break_s = $8, status = $9, round = $10, starts_at = $11, due = $12,
            next_on_real_boards = $13, paused = $14, ended_at = $15, end_reason = $16,
            next_week = $17
        WHERE number = $1)";

    Tournament& it = tournament;
    db.execute(sql, it.number, ++it.version, it.name, it.organiser, it.club, it.weekly, it.rounds,
               it.round_break_s, it.status, it.round, it.starts_at, it.due, it.next_on_real_boards,
               it.paused, it.ended_at, it.end_reason, it.next_week);
}

void save(Connection& db, const Tournament& tournament, const Entrant& entrant) {
    db.execute(R"(UPDATE entrants SET player = $3, state = $4, counted = $5, bye_next = $6
                  WHERE tournament = $1 AND number = $2)",
               tournament.number, entrant.number, entrant.player, entrant.state, entrant.counted,
               entrant.bye_next);
}

void save(Connection& db, const Tournament& tournament, const Pairing& pairing) {
    constexpr Sql sql = R"(
        INSERT INTO pairings (tournament, round, board, first_entrant, second_entrant, real_board,
                              game, waits_until, result, forfeit, by_organiser)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
        ON CONFLICT (tournament, round, board) DO UPDATE
        SET game = $7, waits_until = $8, result = $9, forfeit = $10, by_organiser = $11)";

    const Pairing& it = pairing;
    db.execute(sql, tournament.number, it.round, it.board, it.first, it.second, it.real_board,
               it.game, it.waits_until, it.result, it.forfeit, it.by_organiser);
}

void erase(Connection& db, const Tournament& tournament) {
    db.execute("DELETE FROM tournaments WHERE number = $1", tournament.number);
    db.execute("UPDATE tournaments SET next_week = NULL WHERE next_week = $1", tournament.id);
}

Snapshot load_snapshot(Connection& db, const Tournament& tournament) {
    constexpr Sql entrants(select_entrant, "AND counted = 1 ORDER BY number");
    constexpr Sql pairings(select_pairing, "ORDER BY round, board");

    return {tournament, db.query(entrants, tournament.number).all(entrant_in),
            db.query(pairings, tournament.number).all(pairing_in), log_length(db, tournament)};
}

bool has_open_boards(Connection& db, const Tournament& tournament) {
    constexpr Sql sql = "SELECT 1 FROM pairings WHERE tournament = $1 AND result IS NULL LIMIT 1";
    return db.query(sql, tournament.number).exists();
}

int count_active(Connection& db, const Tournament& tournament) {
    constexpr Sql sql = "SELECT count(*) FROM entrants WHERE tournament = $1 AND state = 'active'";
    return static_cast<int>(db.query(sql, tournament.number).number());
}

int log_length(Connection& db, const Tournament& tournament) {
    constexpr Sql sql = "SELECT coalesce(max(number), 0) FROM tournament_log WHERE tournament = $1";
    return static_cast<int>(db.query(sql, tournament.number).number());
}

void settle(Connection& db, Tournament& tournament, Now now) {
    if (tournament.status == Status::ended) note_final_ranks(db, tournament);

    const bool awaits_round_end = tournament.status == Status::playing && !tournament.due;
    if (awaits_round_end && !has_open_boards(db, tournament)) {
        if (!tournament.has_rounds_left()) {
            return finish(db, tournament, EndReason::finished, now.date);
        }
        if (const auto seconds = tournament.round_break_s) {
            tournament.due =
                tournament.paused.value_or(now.instant) + std::chrono::seconds(*seconds);
        }
    }
    save(db, tournament);
}

void finish(Connection& db, Tournament& tournament, EndReason reason,
            std::optional<WallTime> date) {
    db.execute("UPDATE pairings SET result = 'neither' WHERE tournament = $1 AND result IS NULL",
               tournament.number);
    db.execute("UPDATE entrants SET bye_next = 0 WHERE tournament = $1 AND bye_next = 1",
               tournament.number);
    // An arena in which nobody met has had no round, and is cleared away like one never started.
    if (!db.query("SELECT 1 FROM pairings WHERE tournament = $1 LIMIT 1", tournament.number)
             .exists()) {
        tournament.round = 0;
    }
    if (tournament.round > 0) note_final_ranks(db, tournament);

    tournament.status = Status::ended;
    tournament.end_reason = reason;
    tournament.ended_at = date;
    tournament.due.reset();
    tournament.paused.reset();
    save(db, tournament);
}

}  // namespace sebaris::server::tournaments::sql
