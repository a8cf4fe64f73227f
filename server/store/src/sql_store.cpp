#include "sql_store.hpp"

#include "tables/accounts.hpp"
#include "tables/games.hpp"
#include "tables/lobby.hpp"
#include "tables/points.hpp"

namespace sebaris::store {
namespace {

class SqlStore final : public app::Store {
public:
    SqlStore(std::unique_ptr<Runner> runner, GameTime time)
        : database_(std::move(runner), std::move(time)) {}

    app::AccountStore& accounts() override { return *accounts_; }
    app::GameStore& games() override { return *games_; }
    app::LobbyStore& lobby() override { return *lobby_; }
    app::PointStore& points() override { return *points_; }

    domain::Instant game_time() override { return database_.time().now(); }
    std::span<const domain::Instant> resumptions() override {
        return database_.time().resumptions();
    }

    app::Task<> heartbeat() override { return database_.heartbeat(); }

    app::Task<> prune(domain::WallTime now, domain::WallTime keys_before) override {
        return database_.write([now, keys_before, instant = game_time()](Connection& db) {
            db.execute("DELETE FROM tokens WHERE expires_at < $1", now);
            db.execute("DELETE FROM command_keys WHERE used_at < $1", keys_before);
            prune_presence(db, now, instant);
        });
    }

private:
    Database database_;
    std::unique_ptr<app::AccountStore> accounts_ = make_account_store(database_);
    std::unique_ptr<app::GameStore> games_ = make_game_store(database_);
    std::unique_ptr<app::LobbyStore> lobby_ = make_lobby_store(database_);
    std::unique_ptr<app::PointStore> points_ = make_point_store(database_);
};

}  // namespace

SavedTime start_alone(Connection& db) {
    db.begin_writing();
    SavedTime time = resume_time(db);
    empty_lobby(db, time.instant);
    end_leases(db);
    db.execute("COMMIT");
    return time;
}

std::unique_ptr<app::Store> make_store(std::unique_ptr<Runner> runner, GameTime time) {
    return std::make_unique<SqlStore>(std::move(runner), std::move(time));
}

}  // namespace sebaris::store
