#include "sebaris/games/live_games.hpp"

#include <limits>

namespace sebaris::server::games {

std::shared_ptr<LiveGame> LiveGames::find_or_add(const GameId& id) {
    std::weak_ptr<LiveGame>& entry = games_[id];
    if (auto game = entry.lock()) return game;

    const auto forget = [this](LiveGame* game) {
        games_.erase(game->id());
        delete game;
    };
    std::shared_ptr<LiveGame> game(new LiveGame(context_, id), forget);
    entry = game;
    return game;
}

Task<std::shared_ptr<LiveGame>> LiveGames::open(GameId id, domain::Seq seq) {
    auto game = find_or_add(id);
    if (game->match().seq < seq) co_await game->refresh();

    if (!game->exists()) game.reset();
    co_return game;
}

Task<std::shared_ptr<LiveGame>> LiveGames::open_fresh(GameId id) {
    return open(std::move(id), std::numeric_limits<domain::Seq>::max());
}

void LiveGames::correct_clocks() const {
    for (const auto& [id, entry] : games_) {
        if (const auto game = entry.lock()) game->correct_clocks();
    }
}

void LiveGames::poll_some() {
    constexpr std::size_t shares = 10;
    const std::size_t share = ++polls_ % shares;

    for (const auto& [id, entry] : games_) {
        if (std::hash<GameId>()(id) % shares != share) continue;
        if (const auto game = entry.lock()) {
            game->refresh_soon();
            game->vet_followers_soon();
        }
    }
}

}  // namespace sebaris::server::games
