// Games' logs as tasks. These are a move's whole cost in the database, so on PostgreSQL they go in
// batches.
#pragma once

#include "sebaris/core/context.hpp"
#include "sebaris/games/sql/logs.hpp"
#include "sebaris/games/writing.hpp"

namespace sebaris::server::games {

namespace sql {
class Batches;
}

/// Each task does what the function of its name in `sql` does.
class LogStore final : public Service {
public:
    LogStore(Database& database, Scheduler& scheduler);
    explicit LogStore(Context& context) : LogStore(context.database, context.scheduler) {}
    ~LogStore() override;

    Answer<GameId> create_game(sql::NewGame game);
    Task<NewGames> create_games(Opener opener);
    Task<sql::Appended> append(GameWrite write, std::optional<GameWrite> rematch,
                               sql::Precondition precondition = {});
    Task<std::optional<sql::GameLog>> load_game(GameId game, domain::Seq after);

private:
    void check_time() const;
    Task<sql::Appended> append_alone(GameWrite write, std::optional<GameWrite> rematch,
                                     sql::Precondition precondition);
    Task<sql::Appended> append_in_batch(GameWrite write);

    Database& database_;
    /// Null on SQLite, whose writer makes batches by itself.
    std::unique_ptr<sql::Batches> batches_;
};

}  // namespace sebaris::server::games
