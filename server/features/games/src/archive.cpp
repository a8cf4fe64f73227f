#include "sebaris/games/archive.hpp"

#include "sebaris/games/live_games.hpp"
#include "sebaris/games/protocol_gate.hpp"
#include "sebaris/games/refusals.hpp"
#include "sebaris/games/sql/sight.hpp"

namespace sebaris::server::games {

Task<std::optional<Refusal>> objection_to_reading(Context& context, const LiveGame* game,
                                                  int protocol, accounts::Viewer viewer) {
    if (game == nullptr) co_return refusal::no_such_game;

    const bool is_seated = viewer.player != nobody && game->match().seat_of(viewer.player);
    if (game->has_pupil() && !is_seated) {
        const bool is_seen =
            co_await context.database.read(sql::is_game_seen_by, game->id(), viewer);
        if (!is_seen) co_return refusal::no_such_game;
    }

    if (context.service<ProtocolGate>().admits(protocol, game->match().terms))
        co_return std::nullopt;
    co_return refusal::client_outdated;
}

Answer<GameSnapshot> read_game(Context& context, GameId id, int protocol, accounts::Viewer viewer) {
    const auto live = co_await context.service<LiveGames>().open_fresh(id);
    const auto objection = co_await objection_to_reading(context, live.get(), protocol, viewer);
    if (objection) co_return *objection;
    co_return live->snapshot();
}

Task<std::vector<GameSnapshot>> read_games(Context& context, std::vector<GameId> ids, int protocol,
                                           accounts::Viewer viewer) {
    auto listed = co_await read_listed_games(context, std::move(ids), protocol);

    std::vector<GameSnapshot> found;
    for (GameSnapshot& game : listed) {
        bool is_seen = !game.card.has_pupil();
        if (!is_seen)
            is_seen = co_await context.database.read(sql::is_game_seen_by, game.id, viewer);
        if (is_seen) found.push_back(std::move(game));
    }
    co_return found;
}

Task<std::vector<GameSnapshot>> read_listed_games(Context& context, std::vector<GameId> ids,
                                                  int protocol) {
    std::vector<GameSnapshot> found;
    for (const GameId& id : ids) {
        try {
            const auto live = co_await context.service<LiveGames>().open_fresh(id);
            if (live && context.service<ProtocolGate>().admits(protocol, live->match().terms)) {
                found.push_back(live->snapshot());
            }
        } catch (const DamagedData& failure) {
            context.background.report(failure.what());
        }
    }
    co_return found;
}

}  // namespace sebaris::server::games
