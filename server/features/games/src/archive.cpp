#include "sebaris/games/archive.hpp"

#include "sebaris/games/live_games.hpp"
#include "sebaris/games/protocol_gate.hpp"
#include "sebaris/games/refusals.hpp"

namespace sebaris::server::games {

Answer<GameSnapshot> read_game(Context& context, GameId id, int protocol) {
    const auto live = co_await context.service<LiveGames>().open_fresh(id);
    if (!live) co_return refusal::no_such_game;

    if (!context.service<ProtocolGate>().admits(protocol, live->match().terms)) {
        co_return refusal::client_outdated;
    }
    co_return live->snapshot();
}

Task<std::vector<GameSnapshot>> read_games(Context& context, std::vector<GameId> ids,
                                           int protocol) {
    std::vector<GameSnapshot> found;
    for (const GameId& id : ids) {
        try {
            auto snapshot = co_await read_game(context, id, protocol);
            if (snapshot) found.push_back(std::move(*snapshot));
        } catch (const DamagedData& failure) {
            context.background.report(failure.what());
        }
    }
    co_return found;
}

}  // namespace sebaris::server::games
