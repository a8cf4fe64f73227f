// The store on any SQL database, wherever its jobs run.
#pragma once

#include "database.hpp"

namespace sebaris::store {

class SqlStore : public app::Store {
public:
    SqlStore(std::unique_ptr<Runner> runner, std::unique_ptr<Timekeeper> time, NodeId node);

    app::AccountStore& accounts() override { return *accounts_; }
    app::AdminStore& admin() override { return *admin_; }
    app::GameStore& games() override { return *games_; }
    app::LobbyStore& lobby() override { return *lobby_; }
    app::PointStore& points() override { return *points_; }

    domain::Instant game_time() override { return database_.time().now(); }
    std::span<const domain::Instant> resumptions() override {
        return database_.time().resumptions();
    }
    bool is_stalled() override { return database_.time().is_stalled(); }
    app::Task<> heartbeat() override { return database_.time().heartbeat(database_); }

    app::Task<bool> prune(domain::WallTime now, app::Lifetimes lifetimes) override;

    const app::StoreLoad& load() override { return database_.load(); }

protected:
    Database& database() { return database_; }

private:
    Database database_;
    std::unique_ptr<app::AccountStore> accounts_;
    std::unique_ptr<app::AdminStore> admin_;
    std::unique_ptr<app::GameStore> games_;
    std::unique_ptr<app::LobbyStore> lobby_;
    std::unique_ptr<app::PointStore> points_;
};

/// For a server that is the only one on its database.
std::unique_ptr<app::Store> make_store(std::unique_ptr<Runner> runner,
                                       std::unique_ptr<Timekeeper> time);

}  // namespace sebaris::store
