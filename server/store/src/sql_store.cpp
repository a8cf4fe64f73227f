#include "sql_store.hpp"

#include "tables/accounts.hpp"
#include "tables/admin.hpp"
#include "tables/games.hpp"
#include "tables/housekeeping.hpp"
#include "tables/lobby.hpp"
#include "tables/points.hpp"

namespace sebaris::store {

SqlStore::SqlStore(std::unique_ptr<Runner> runner, std::unique_ptr<Timekeeper> time, NodeId node)
    : database_(std::move(runner), std::move(time), node),
      accounts_(make_account_store(database_)),
      admin_(make_admin_store(database_)),
      games_(std::make_unique<Games>(database_)),
      lobby_(make_lobby_store(database_)),
      points_(make_point_store(database_)) {}

app::Task<bool> SqlStore::prune(domain::WallTime now, app::Lifetimes lifetimes) {
    return database_.write([=, instant = game_time()](Connection& db) {
        return prune_some(db, now, instant, lifetimes);
    });
}

std::unique_ptr<app::Store> make_store(std::unique_ptr<Runner> runner,
                                       std::unique_ptr<Timekeeper> time) {
    return std::make_unique<SqlStore>(std::move(runner), std::move(time), sole_node);
}

}  // namespace sebaris::store
