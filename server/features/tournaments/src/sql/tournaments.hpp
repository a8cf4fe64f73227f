// The rows of tournaments, entrants and pairings, and what follows from a result.
#pragma once

#include "sebaris/core/sql/connection.hpp"

#include "snapshot.hpp"

namespace sebaris::server::tournaments::sql {

/// The start of a query for `tournament_in`, which calls the table `t`.
constexpr const char* select_tournament = R"(
    SELECT t.number, t.id, t.name, t.organiser, t.club, t.listed, t.whole_class, t.weekly,
           t.format, t.rounds, t.is_double, t.minutes, t.round_break_s, t.real_boards,
           t.rule, t.opening, t.days, t.rated, t.protocol, t.initial_s, t.increment_s,
           t.version, t.status, t.round, t.starts_at, t.due, t.next_on_real_boards, t.paused,
           t.ended_at, t.end_reason, t.next_week, p.name, c.id, c.name, c.circle IS NOT NULL
    FROM tournaments t
        LEFT JOIN players p ON p.id = t.organiser LEFT JOIN clubs c ON c.number = t.club)";
Tournament tournament_in(Row& row);

/// The start of a query for `entrant_in`, to which `AND …` may be added. $1 is the tournament.
constexpr const char* select_entrant = R"(
    SELECT number, player, coalesce(name, label), label IS NOT NULL, rating, state, counted, bye_next
    FROM entrants LEFT JOIN players ON id = player WHERE tournament = $1)";
Entrant entrant_in(Row& row);
/// For one who has no name, or none any more.
std::string stand_in_name(int entrant);

/// The same for `pairing_in`, which calls the table `b`.
constexpr const char* select_pairing = R"(
    SELECT round, board, first_entrant, second_entrant, real_board, game, waits_until, result,
           forfeit, by_organiser
    FROM pairings b WHERE tournament = $1)";
Pairing pairing_in(Row& row);

std::optional<Tournament> find_tournament(Connection& db, const std::string& id);
/// Comes before any change to a tournament, and after holding the players and the club that the
/// change concerns.
std::optional<Tournament> hold_tournament(Connection& db, const std::string& id);

void insert_tournament(Connection& db, const std::string& id, const Plan& plan);
/// Follows any change to it, its entrants or its pairings, since it gives it its next version.
void save(Connection& db, Tournament& tournament);
void save(Connection& db, const Tournament& tournament, const Entrant& entrant);
/// Adds the pairing, or changes it.
void save(Connection& db, const Tournament& tournament, const Pairing& pairing);
/// With its entrants, its pairings and its log.
void erase(Connection& db, const Tournament& tournament);

Snapshot load_snapshot(Connection& db, const Tournament& tournament);
bool has_open_boards(Connection& db, const Tournament& tournament);
int count_active(Connection& db, const Tournament& tournament);
int log_length(Connection& db, const Tournament& tournament);

/// Saves it after a result. The round's last starts the countdown, or ends the tournament.
void settle(Connection& db, Tournament& tournament, Now now);
/// Saves it as ended. Pairings with no result count for neither player. A hook that ends it
/// knows no date.
void finish(Connection& db, Tournament& tournament, EndReason reason, std::optional<WallTime> date);

}  // namespace sebaris::server::tournaments::sql
