#include "tables/games.hpp"

#include <limits>

#include "event_format.hpp"
#include "tables/accounts.hpp"
#include "tables/game_writes.hpp"
#include "tables/lobby.hpp"
#include "tables/points.hpp"

namespace sebaris::store {
namespace {

using app::GameCard;
using app::GameWrite;
using app::Task;
using domain::GameId;
using domain::Instant;
using domain::PlayerId;

constexpr Manner timely_write{.access = Access::write, .is_timely = true};

struct GameRow {
    std::int64_t number = 0;
    std::optional<std::string> invited_name;
    std::optional<domain::ResultId> award;
};

GameRow game_in(Row& row) {
    GameRow game;
    row.read(game.number, game.invited_name, game.award);
    return game;
}

std::optional<GameRow> find_game(Connection& db, const GameId& id) {
    constexpr Sql sql = R"(SELECT g.number, p.name, g.award
                           FROM games g LEFT JOIN players p ON p.id = g.invited WHERE g.id = $1)";
    return db.query(sql, id).one(game_in);
}

GameCard read_card(Connection& db, const GameRow& game) {
    GameCard card{.invited_name = game.invited_name};
    if (game.award) card.award = read_verdict(db, *game.award);

    constexpr Sql seats = R"(SELECT seat, name, rating, provisional, rating_change
                             FROM seats JOIN players ON id = player WHERE game = $1)";
    db.query(seats, game.number).each([&](Row& row) {
        const auto seat = row.next<Seat>();
        card.seats[seat] = seat_card_in(row);
    });
    return card;
}

std::optional<GameId> create(Connection& db, const app::NewGame& game) {
    if (game.key || !game.seeks.empty()) {
        const auto& [first, second] = game.write.players;
        hold_players(db, first.value_or(PlayerId::computer), second.value_or(PlayerId::computer));
    }
    if (auto first = first_answer(db, game.key)) return first;
    if (!take_seeks(db, game.seeks)) return std::nullopt;

    for (const Seat seat : domain::both_seats) {
        const auto player = game.write.players[seat];
        if (player && !game.seeks.empty()) delete_seeks_of(db, *player);
    }

    insert_game(db, game.write);
    remember_answer(db, game.key, game.write.game);
    return game.write.game;
}

app::Appended add_to_log(Connection& db, const GameWrite& write,
                         const std::optional<GameWrite>& rematch) {
    if (write.expected == 0 && !find_game(db, write.game)) {
        insert_game(db, write);
    } else if (!extend_game(db, write)) {
        return {.stored = false};
    }
    if (rematch) insert_game(db, *rematch);

    if (write.status == write.status_before) return {.stored = true};
    return {.stored = true, .card = read_card(db, find_game(db, write.game).value())};
}

std::optional<app::GameLog> read_log(Connection& db, const GameId& id, domain::Seq after) {
    const auto game = find_game(db, id);
    if (!game) return std::nullopt;

    constexpr Sql tail = "SELECT body FROM events WHERE game = $1 AND seq > $2 ORDER BY seq";
    return app::GameLog{.events = db.query(tail, game->number, after).all(event_in),
                        .card = read_card(db, *game)};
}

app::UnfinishedGames read_unfinished(Connection& db, PlayerId player) {
    constexpr Sql seated = R"(SELECT id FROM seats JOIN games ON number = game
                              WHERE player = $1 AND unfinished = 1 ORDER BY game)";
    constexpr Sql invited =
        "SELECT id FROM games WHERE invited = $1 AND status = 'waiting' ORDER BY number";
    return {.seated = db.query(seated, player).all<GameId>(),
            .invited = db.query(invited, player).all<GameId>()};
}

app::GameList read_history(Connection& db, PlayerId player, std::int64_t before, int limit) {
    constexpr Sql sql = R"(SELECT id, began FROM seats JOIN games ON number = game
                           WHERE player = $1 AND began < $2 ORDER BY began DESC LIMIT $3)";

    app::GameList list;
    std::int64_t last_began = before;
    db.query(sql, player, before, std::int64_t{limit} + 1).each([&](Row& row) {
        if (std::ssize(list.games) < limit) {
            row.read(list.games.emplace_back(), last_began);
        } else {
            list.next = last_began;
        }
    });
    return list;
}

}  // namespace

domain::Event event_in(Row& row) {
    auto event = decode_event(row.next_blob());
    if (!event) throw DamagedRow("an event that cannot be read");
    return *std::move(event);
}

app::SeatCard seat_card_in(Row& row) {
    app::SeatCard card;
    std::optional<int> rating;
    std::optional<bool> provisional;
    std::optional<int> change;
    row.read(card.name, rating, provisional, change);

    if (rating) card.rating = {*rating, provisional.value_or(true), change};
    return card;
}

Task<std::optional<GameId>> Games::create_game(app::NewGame game) {
    return database_.perform(timely_write,
                             [game = std::move(game)](Connection& db) { return create(db, game); });
}

Task<app::Appended> Games::append(GameWrite write, std::optional<GameWrite> rematch) {
    return database_.perform(
        timely_write, [write = std::move(write), rematch = std::move(rematch)](Connection& db) {
            return add_to_log(db, write, rematch);
        });
}

Task<std::optional<app::GameLog>> Games::load_game(GameId game, domain::Seq after) {
    return database_.read([=](Connection& db) { return read_log(db, game, after); });
}

Task<std::vector<GameId>> Games::due_games(Instant now, int limit) {
    return database_.read([=](Connection& db) {
        constexpr Sql sql =
            "SELECT id FROM games WHERE deadline <= $1 ORDER BY deadline, number LIMIT $2";
        return db.query(sql, now, limit).all<GameId>();
    });
}

Task<> Games::set_deadline(GameId game, std::optional<domain::Seq> seq,
                           std::optional<Instant> deadline) {
    return database_.write([=](Connection& db) {
        db.execute("UPDATE games SET deadline = $3 WHERE id = $1 AND seq = coalesce($2, seq)", game,
                   seq, deadline);
    });
}

Task<app::UnfinishedGames> Games::unfinished_games(PlayerId player) {
    return database_.read([=](Connection& db) { return read_unfinished(db, player); });
}

Task<app::GameList> Games::games_of(PlayerId player, std::optional<std::int64_t> before,
                                    int limit) {
    const std::int64_t end = before.value_or(std::numeric_limits<std::int64_t>::max());
    return database_.read([=](Connection& db) { return read_history(db, player, end, limit); });
}

Task<std::vector<GameId>> Games::live_games(int limit) {
    return database_.read([=](Connection& db) {
        constexpr Sql sql =
            "SELECT id FROM games WHERE live IS NOT NULL ORDER BY live DESC LIMIT $1";
        return db.query(sql, limit).all<GameId>();
    });
}

}  // namespace sebaris::store
