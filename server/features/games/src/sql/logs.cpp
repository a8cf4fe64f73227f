#include "sebaris/games/sql/logs.hpp"

#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/games/events.hpp"
#include "sebaris/games/sql/event_format.hpp"
#include "sebaris/games/sql/writes.hpp"

#include "rows.hpp"

namespace sebaris::server::games::sql {
namespace {

constexpr const char* at_seat =
    "WHERE game = (SELECT number FROM games WHERE id = $1) AND seat = $2";

struct GameRow {
    std::int64_t number = 0;
    std::optional<std::string> invited_name;
    bool invited_is_pupil = false;
    std::optional<domain::ResultId> award;
};

GameRow game_in(Row& row) {
    GameRow game;
    row.read(game.number, game.invited_name, game.invited_is_pupil, game.award);
    return game;
}

std::optional<GameRow> find_game(Connection& db, const GameId& id) {
    constexpr Sql sql = R"(SELECT g.number, p.name, coalesce(p.pupil, 0), g.award
                           FROM games g LEFT JOIN players p ON p.id = g.invited WHERE g.id = $1)";
    return db.query(sql, id).one(game_in);
}

GameCard read_card(Connection& db, const GameRow& game) {
    GameCard card{.invited_name = game.invited_name, .invited_is_pupil = game.invited_is_pupil};
    if (game.award) card.award = db.fire(AwardWanted{*game.award}).verdict;

    constexpr Sql seats = R"(SELECT seat, id, name, bot, pupil, created_at, rating, provisional,
                                    rating_change
                             FROM seats JOIN players ON id = player WHERE game = $1)";
    db.query(seats, game.number).each([&](Row& row) {
        const auto seat = row.next<Seat>();
        card.seats[seat] = seat_card_in(row);
    });
    return card;
}

/// The one who is invited counts as seated.
void hold_players_of(Connection& db, const GameWrite& write) {
    const PlayerId absent = write.invited.value_or(nobody);
    accounts::sql::hold_players(db, write.players.first.value_or(absent),
                                write.players.second.value_or(absent));
}

}  // namespace

domain::Event event_in(Row& row) {
    auto event = decode_event(row.next_blob());
    if (!event) throw DamagedRow("an event that cannot be read");
    return *std::move(event);
}

SeatCard seat_card_in(Row& row) {
    SeatCard card;
    std::optional<PlayerId> player;
    std::optional<bool> bot;
    std::optional<bool> pupil;
    std::optional<WallTime> created_at;
    std::optional<int> rating;
    std::optional<bool> provisional;
    std::optional<int> change;
    row.read(player, card.name, bot, pupil, created_at, rating, provisional, change);

    if (card.name) card.public_id = public_id(player.value(), created_at.value());
    card.bot = bot.value_or(false);
    card.pupil = pupil.value_or(false);
    if (rating) card.rating = {*rating, provisional.value_or(true), change};
    return card;
}

Result<GameId, Refusal> create_game(Connection& db, const NewGame& game) {
    hold_players_of(db, game.write);
    if (auto first = accounts::sql::first_answer(db, game.key)) return *std::move(first);
    if (game.precondition) {
        if (const auto refusal = game.precondition(db)) return *refusal;
    }

    insert_game(db, game.write);
    for (const Seat seat : domain::both_seats) {
        const std::string& address = game.addresses[seat];
        if (address.empty()) continue;
        db.execute({"UPDATE seats SET address = $3", at_seat}, game.write.game, seat, address);
    }
    accounts::sql::remember_answer(db, game.key, game.write.game);
    return game.write.game;
}

Appended append(Connection& db, const GameWrite& write, const std::optional<GameWrite>& rematch,
                const Precondition& precondition) {
    if (precondition) {
        hold_players_of(db, write);
        if (const auto refusal = precondition(db)) return {.refusal = refusal};
    }

    if (write.expected == 0 && !find_game(db, write.game)) {
        insert_game(db, write);
    } else if (!extend_game(db, write)) {
        return {.stored = false};
    }
    if (rematch) insert_game(db, *rematch);

    if (write.status == write.status_before) return {.stored = true};
    return {.stored = true, .card = read_card(db, find_game(db, write.game).value())};
}

std::optional<GameLog> load_game(Connection& db, const GameId& id, domain::Seq after) {
    const auto game = find_game(db, id);
    if (!game) return std::nullopt;

    constexpr Sql tail = "SELECT body FROM events WHERE game = $1 AND seq > $2 ORDER BY seq";
    return GameLog{.events = db.query(tail, game->number, after).all(event_in),
                   .card = read_card(db, *game)};
}

void set_deadline(Connection& db, const GameId& game, std::optional<domain::Seq> seq,
                  std::optional<Instant> deadline) {
    db.execute("UPDATE games SET deadline = $3 WHERE id = $1 AND seq = coalesce($2, seq)", game,
               seq, deadline);
}

void note_rating(Connection& db, const GameId& game, Seat seat, int rating, bool provisional) {
    db.execute({"UPDATE seats SET rating = $3, provisional = $4", at_seat}, game, seat, rating,
               provisional);
}

void note_rating_change(Connection& db, const GameId& game, Seat seat, int change, int after) {
    db.execute({"UPDATE seats SET rating_change = $3, rating_after = $4", at_seat}, game, seat,
               change, after);
}

void note_award(Connection& db, const GameId& game, const domain::ResultId& award) {
    db.execute("UPDATE games SET award = $2 WHERE id = $1", game, award);
}

}  // namespace sebaris::server::games::sql
