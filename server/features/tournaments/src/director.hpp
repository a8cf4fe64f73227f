// Runs tournaments: starts those whose hour has come, pairs rounds, and begins their games.
//
// It keeps nothing. Each step reads the store, works out what is due, and writes that only if the
// tournament is still as it was read. So any server may take any step, and again after a crash.
#pragma once

#include "sebaris/core/context.hpp"
#include "sebaris/core/tasks/keyed_mutex.hpp"

#include "snapshots.hpp"
#include "sql/rounds.hpp"

namespace sebaris::server::tournaments {

Now now_in(Context& context);

class Director final : public Service {
public:
    explicit Director(Context& context) : context_(context) {}

    /// Sets about each tournament that has something due, and does not wait for it.
    Task<> look_round();

    /// Does all that is due in one tournament.
    Task<> advance(std::string id);

private:
    Task<> pair_round(SharedSnapshot snapshot);
    Task<> pair_arena(Tournament tournament);
    Task<> begin_waiting_games(Tournament tournament);

    /// Each pairing that is to be played online comes with its game.
    sql::Boards with_games(const Snapshot& snapshot, const std::vector<Pairing>& pairings);
    Task<> store(sql::Seating seating, SharedSnapshot snapshot, std::vector<Pairing> pairings);

    Context& context_;
    /// By tournament.
    KeyedMutex turns_{context_.scheduler};
};

}  // namespace sebaris::server::tournaments
