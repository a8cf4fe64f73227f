#include "tables/game_writes.hpp"

#include "event_format.hpp"
#include "tables/points.hpp"
#include "tables/ratings.hpp"

namespace sebaris::store {
namespace {

using app::GameWrite;
using domain::PlayerId;
using domain::Status;

bool is_person(std::optional<PlayerId> player) {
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
        if (!is_person(write.players[seat])) continue;
        db.execute(R"(INSERT INTO seats (game, seat, player, unfinished) VALUES ($1, $2, $3, 1)
                      ON CONFLICT DO NOTHING)",
                   game, seat, write.players[seat]);
    }
}

void note_start(Connection& db, std::int64_t game, const GameWrite& write) {
    const std::int64_t began = db.next_serial();
    db.execute("UPDATE seats SET began = $2 WHERE game = $1", game, began);
    if (is_person(write.players.first) && is_person(write.players.second)) {
        db.execute("UPDATE games SET live = $2 WHERE number = $1", game, began);
    }

    for (const Seat seat : domain::both_seats) {
        const PlayerId player = *write.players[seat];
        constexpr Sql has_account = "SELECT 1 FROM players WHERE id = $1 AND password_hash <> ''";
        if (!db.query(has_account, player).exists()) continue;

        const domain::Rating rating = read_rating(db, player, write.rule);
        db.execute("UPDATE seats SET rating = $3, provisional = $4 WHERE game = $1 AND seat = $2",
                   game, seat, rating.rounded(), rating.is_provisional());
    }
}

void note_end(Connection& db, std::int64_t game, const GameWrite& write) {
    db.execute("UPDATE seats SET unfinished = 0 WHERE game = $1", game);
    db.execute("UPDATE games SET live = NULL WHERE number = $1", game);

    if (write.rated) {
        const domain::BySeat<PlayerId> players{write.players.first.value(),
                                               write.players.second.value()};
        const auto changes =
            rate_game(db, players, write.rule, write.rated->winner, write.rated->at);
        for (const Seat seat : domain::both_seats) {
            db.execute("UPDATE seats SET rating_change = $3 WHERE game = $1 AND seat = $2", game,
                       seat, changes[seat]);
        }
    }

    if (write.win) {
        add_hosted_win(db, *write.win);
        db.execute("UPDATE games SET award = $2 WHERE number = $1", game, write.win->id);
    }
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
    if (write.status == Status::ended && write.status_before == Status::waiting) {
        db.execute("UPDATE games SET lapsed = $2 WHERE number = $1", game, write.events.back().at);
    }
}

}  // namespace

void insert_game(Connection& db, const GameWrite& write) {
    db.execute(R"(INSERT INTO games (id, seq, changed, deadline, status, rule, invited)
                  VALUES ($1, $2, $3, $4, $5, $6, $7))",
               write.game, length_after(write), write.events.back().at, write.deadline,
               write.status, write.rule, write.invited);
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

}  // namespace sebaris::store
