#include "sebaris/games/sql/writes.hpp"

#include "sebaris/games/events.hpp"
#include "sebaris/games/sql/event_format.hpp"
#include "sebaris/games/sql/one_at_a_time.hpp"
#include "sebaris/games/sql/summaries.hpp"

namespace sebaris::server::games::sql {
namespace {

using domain::Status;

/// Has an account or is a guest. A house bot counts, and the hosted computer does not.
bool is_player(std::optional<PlayerId> player) {
    return player && player != PlayerId::computer;
}

domain::Seq length_after(const GameWrite& write) {
    return write.expected + std::ssize(write.events);
}

void insert_events(Connection& db, const GameWrite& write) {
    domain::Seq seq = write.expected;
    for (const domain::Event& event : write.events) {
        // Looking the number up again costs SQLite less than a RETURNING clause would.
        db.execute(R"(INSERT INTO events (game, seq, body)
                      VALUES ((SELECT number FROM games WHERE id = $1), $2, $3))",
                   write.game, ++seq, Blob{encode_event(event)});
    }
}

void take_seats(Connection& db, std::int64_t game, const GameWrite& write) {
    for (const Seat seat : domain::both_seats) {
        if (!is_player(write.players[seat])) continue;
        db.execute(R"(INSERT INTO seats (game, seat, player, unfinished) VALUES ($1, $2, $3, 1)
                      ON CONFLICT DO NOTHING)",
                   game, seat, write.players[seat]);
    }
}

void note_start(Connection& db, std::int64_t game, const GameWrite& write) {
    const std::int64_t began = db.next_serial();
    db.execute("UPDATE seats SET began = $2, address = NULL WHERE game = $1", game, began);
    if (is_player(write.players.first) && is_player(write.players.second)) {
        db.execute("UPDATE games SET live = $2 WHERE number = $1", game, began);
    }
    for (const Seat seat : domain::both_seats) {
        if (!write.timed || !is_player(write.players[seat])) continue;
        if (!is_house_bot(*write.players[seat])) supersede_offers(db, *write.players[seat]);
    }
    db.fire(GameBegun{write});
}

void note_end(Connection& db, std::int64_t game, const GameWrite& write) {
    db.execute("UPDATE seats SET unfinished = 0 WHERE game = $1", game);
    db.execute("UPDATE games SET live = NULL, winner = $2, ended_at = $3 WHERE number = $1", game,
               winner_column(write.ending->match), write.ending->at);
    db.fire(GameEnded{write.game, *write.ending});
    db.execute("UPDATE seats SET address = NULL WHERE game = $1 AND address IS NOT NULL", game);
}

/// Nobody joined it, or it was aborted. A tournament still leads to its aborted games.
bool came_to_nothing(const GameWrite& write) {
    if (write.ending && write.ending->match.origin.is_binding()) return false;

    const auto* ended = std::get_if<domain::Ended>(&write.events.back().change);
    return ended != nullptr &&
           (write.status_before == Status::waiting || ended->reason == domain::EndReason::aborted);
}

void change_status(Connection& db, const GameWrite& write) {
    const std::int64_t game =
        db.query("SELECT number FROM games WHERE id = $1", write.game).number();
    db.execute("UPDATE games SET status = $2 WHERE number = $1", game, write.status);

    if (write.status_before.value_or(Status::waiting) == Status::waiting) {
        take_seats(db, game, write);
        if (write.players.first && write.players.second) note_start(db, game, write);
    }
    if (write.status == Status::ended) note_end(db, game, write);
    if (came_to_nothing(write)) {
        db.execute("UPDATE games SET lapsed = $2 WHERE number = $1", game, write.events.back().at);
    }
}

}  // namespace

void insert_game(Connection& db, const GameWrite& write) {
    db.execute(R"(INSERT INTO games
                      (id, seq, changed, deadline, status, rule, invited, timed, slow, rated)
                  VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10))",
               write.game, length_after(write), write.events.back().at, write.deadline,
               write.status, write.rule, write.invited, write.timed, write.slow, write.rated);
    insert_events(db, write);
    change_status(db, write);
}

bool extend_game(Connection& db, const GameWrite& write) {
    // Of several writers too, only one can match. Their clocks may differ by a few milliseconds.
    constexpr Sql advance = R"(
        UPDATE games
        SET seq = $3, changed = CASE WHEN changed < $4 THEN $4 ELSE changed END, deadline = $5
        WHERE id = $1 AND seq = $2)";
    if (!db.execute(advance, write.game, write.expected, length_after(write),
                    write.events.back().at, write.deadline)) {
        return false;
    }

    insert_events(db, write);
    if (write.status != write.status_before) change_status(db, write);
    return true;
}

}  // namespace sebaris::server::games::sql
