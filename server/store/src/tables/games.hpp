// Games in SQL: their logs, their cards and the lists in which they are found.
#pragma once

#include "sebaris/app/ports/game_store.hpp"

#include "database.hpp"

namespace sebaris::store {

class Games : public app::GameStore {
public:
    explicit Games(Database& database) : database_(database) {}

    app::Task<std::optional<domain::GameId>> create_game(app::NewGame game) override;
    app::Task<app::Appended> append(app::GameWrite write,
                                    std::optional<app::GameWrite> rematch) override;
    app::Task<std::optional<app::GameLog>> load_game(domain::GameId game,
                                                     domain::Seq after) override;

    app::Task<std::vector<domain::GameId>> due_games(domain::Instant now, int limit) override;
    app::Task<> set_deadline(domain::GameId game, std::optional<domain::Seq> seq,
                             std::optional<domain::Instant> deadline) override;

    app::Task<app::UnfinishedGames> unfinished_games(domain::PlayerId player) override;
    app::Task<app::GameList> games_of(domain::PlayerId player, std::optional<std::int64_t> before,
                                      int limit) override;
    app::Task<std::vector<domain::GameId>> live_games(int limit) override;

private:
    Database& database_;
};

/// From an event's body.
domain::Event event_in(Row& row);
/// From a name, a rating, whether it is provisional, and its change.
app::SeatCard seat_card_in(Row& row);

}  // namespace sebaris::store
