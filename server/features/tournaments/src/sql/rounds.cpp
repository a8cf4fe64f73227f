#include "rounds.hpp"

#include "sebaris/games/sql/writes.hpp"

#include "limits.hpp"
#include "rights.hpp"
#include "tournaments.hpp"

namespace sebaris::server::tournaments::sql {
namespace {

/// Whether the entrant `e`, who is the account `p`, is in a game with a clock. A bot plays many.
constexpr const char* with_busyness = R"(
    WITH seated AS (
        SELECT e.number, e.player, e.state, e.rested, p.bot = 0 AND EXISTS
            (SELECT 1 FROM seats s JOIN games g ON g.number = s.game
             WHERE s.player = p.id AND s.unfinished = 1 AND g.timed = 1 AND g.status = 'playing')
            AS busy
        FROM entrants e JOIN players p ON p.id = e.player
        WHERE e.tournament = $1 AND p.name IS NOT NULL AND p.banned_at IS NULL))";

struct Readiness {
    EntrantState state = EntrantState::withdrawn;
    bool is_busy = false;

    /// A pause is from the next pairing on.
    bool plays() const { return state == EntrantState::active || state == EntrantState::paused; }
};

domain::BySeat<Readiness> readiness_at(Connection& db, const Tournament& tournament,
                                       const Pairing& pairing) {
    constexpr Sql sql(with_busyness,
                      "SELECT number, state, busy FROM seated WHERE number IN ($2, $3)");

    domain::BySeat<Readiness> seats;
    db.query(sql, tournament.number, pairing.first, pairing.second).each([&](Row& row) {
        Readiness& seat = row.next<int>() == pairing.first ? seats.first : seats.second;
        row.read(seat.state, seat.is_busy);
    });
    return seats;
}

PairingResult forfeit_among(const domain::BySeat<Readiness>& seats) {
    if (seats.first.plays()) return PairingResult::first;
    return seats.second.plays() ? PairingResult::second : PairingResult::neither;
}

void begin(Connection& db, Pairing& pairing, const games::GameWrite& game, games::NewGames& begun) {
    games::sql::insert_game(db, game);
    pairing.game = game.game;
    begun.push_back(&game);
}

/// Begins the pairing's game, or forfeits it, or leaves it to wait. False if nothing has changed.
bool seat_players(Connection& db, const Tournament& tournament, Pairing& pairing,
                  const Board& board, Instant now, games::NewGames& begun) {
    const auto seats = readiness_at(db, tournament, pairing);
    if (!board.game || !seats.first.plays() || !seats.second.plays()) {
        pairing.result = forfeit_among(seats);
        pairing.forfeit = true;
        return true;
    }

    if (!tournament.terms.is_slow() && (seats.first.is_busy || seats.second.is_busy)) {
        if (!pairing.waits_until) {
            pairing.waits_until = now + limit::wait_for_busy_player;
            return true;
        }
        if (now < *pairing.waits_until) return false;
    }

    begin(db, pairing, *board.game, begun);
    return true;
}

/// A double Swiss has a pair's games side by side. Only slow ones are played at the same time.
bool has_games_in_turn(const Tournament& tournament) {
    return tournament.format == Format::swiss && tournament.is_double &&
           !tournament.terms.is_slow();
}

std::optional<Tournament> hold_if_round_is_due(Connection& db, const Basis& basis, Instant now) {
    auto tournament = hold_tournament(db, basis.tournament);
    const bool is_as_read = tournament && tournament->is_due(now) &&
                            tournament->round == basis.round &&
                            log_length(db, *tournament) == basis.log_length;
    return is_as_read ? tournament : std::nullopt;
}

/// Logs each of the organiser's byes that the round had no room for, under whoever gave it.
void close_byes(Connection& db, const Tournament& tournament, WallTime date) {
    constexpr Sql dropped = R"(
        SELECT number FROM entrants
        WHERE tournament = $1 AND bye_next = 1 AND number NOT IN
            (SELECT first_entrant FROM pairings
             WHERE tournament = $1 AND round = $2 AND result = 'bye')
        ORDER BY number)";
    constexpr Sql giver = R"(SELECT actor FROM tournament_log
                             WHERE tournament = $1 AND entrant = $2 AND verb = 'bye'
                             ORDER BY number DESC LIMIT 1)";

    for (const int entrant : db.query(dropped, tournament.number, tournament.round).all<int>()) {
        const auto actor = db.query(giver, tournament.number, entrant).one<PlayerId>();
        add_to_log(db, tournament, actor.value(), date, {"bye_dropped", entrant});
    }
    db.execute("UPDATE entrants SET bye_next = 0 WHERE tournament = $1 AND bye_next = 1",
               tournament.number);
}

}  // namespace

Basis basis_of(const Snapshot& snapshot) {
    return {.tournament = snapshot.tournament.id,
            .round = snapshot.tournament.round,
            .board = snapshot.pairings.empty() ? 0 : snapshot.pairings.back().board,
            .log_length = snapshot.log_length};
}

games::NewGames add_round(Connection& db, const Basis& basis, const Boards& boards, Now now) {
    auto tournament = hold_if_round_is_due(db, basis, now.instant);
    if (!tournament) return {};

    games::NewGames begun;
    for (const Board& board : boards) {
        Pairing pairing = board.pairing;
        const bool is_second_game = has_games_in_turn(*tournament) && pairing.board % 2 == 0;
        if (!pairing.result && !pairing.real_board && !is_second_game) {
            seat_players(db, *tournament, pairing, board, now.instant, begun);
        }
        save(db, *tournament, pairing);
    }

    ++tournament->round;
    close_byes(db, *tournament, now.date);
    tournament->due.reset();
    tournament->next_on_real_boards = tournament->real_boards;
    settle(db, *tournament, now);
    return begun;
}

games::NewGames add_arena_games(Connection& db, const Basis& basis, const Boards& boards, Now now) {
    constexpr Sql latest =
        "SELECT coalesce(max(board), 0) FROM pairings WHERE tournament = $1 AND round = 1";

    auto tournament = hold_tournament(db, basis.tournament);
    if (!tournament || !tournament->is_running() || tournament->is_due(now.instant)) return {};
    if (db.query(latest, tournament->number).number() != basis.board) return {};

    const auto is_free = [](const Readiness& seat) {
        return seat.state == EntrantState::active && !seat.is_busy;
    };
    games::NewGames begun;
    int number = basis.board;
    for (const Board& board : boards) {
        const auto seats = readiness_at(db, *tournament, board.pairing);
        if (!board.game || !is_free(seats.first) || !is_free(seats.second)) continue;

        Pairing pairing = board.pairing;
        pairing.board = ++number;
        begin(db, pairing, *board.game, begun);
        save(db, *tournament, pairing);
    }

    if (!begun.empty()) save(db, *tournament);
    return begun;
}

games::NewGames begin_games(Connection& db, const Basis& basis, const Boards& boards, Now now) {
    constexpr Sql unbegun(select_pairing,
                          "AND round = $2 AND board = $3 AND result IS NULL AND game IS NULL");

    auto tournament = hold_tournament(db, basis.tournament);
    if (!tournament || !tournament->is_running()) return {};

    games::NewGames begun;
    bool has_changed = false;
    for (const Board& board : boards) {
        auto pairing =
            db.query(unbegun, tournament->number, basis.round, board.pairing.board).one(pairing_in);
        if (pairing && seat_players(db, *tournament, *pairing, board, now.instant, begun)) {
            save(db, *tournament, *pairing);
            has_changed = true;
        }
    }

    if (has_changed) settle(db, *tournament, now);
    return begun;
}

std::vector<Pairing> waiting_pairings(Connection& db, const Tournament& tournament, Instant now) {
    constexpr Sql sql(select_pairing, R"(
        AND result IS NULL AND game IS NULL AND real_board = 0
        AND NOT EXISTS (SELECT 1 FROM pairings earlier
                        WHERE $2 = 1 AND b.board % 2 = 0 AND earlier.tournament = $1
                            AND earlier.round = b.round AND earlier.board = b.board - 1
                            AND earlier.result IS NULL)
        AND NOT EXISTS (SELECT 1 FROM entrants
                        WHERE tournament = $1 AND number = b.first_entrant AND rested > $3)
        ORDER BY board)");
    return db.query(sql, tournament.number, has_games_in_turn(tournament), now).all(pairing_in);
}

std::vector<int> free_entrants(Connection& db, const Tournament& tournament, Instant now) {
    constexpr Sql sql(with_busyness, R"(
        SELECT number FROM seated
        WHERE state = 'active' AND rested <= $2 AND NOT busy AND EXISTS
            (SELECT 1 FROM presence
             WHERE player = seated.player AND away_since IS NULL AND protocol >= $3)
        ORDER BY rested, number)");
    return db.query(sql, tournament.number, now, tournament.protocol).all<int>();
}

void end_at_impasse(Connection& db, const Basis& basis, EndReason reason, Now now) {
    auto tournament = hold_if_round_is_due(db, basis, now.instant);
    if (tournament) finish(db, *tournament, reason, now.date);
}

void end_arena(Connection& db, const std::string& id, Now now) {
    auto tournament = hold_tournament(db, id);
    if (tournament && tournament->is_due(now.instant)) {
        finish(db, *tournament, EndReason::finished, now.date);
    }
}

}  // namespace sebaris::server::tournaments::sql
