// Finds a game's one `LiveGame` on this server, which lasts while a socket or a task holds it.
#pragma once

#include <unordered_map>

#include "sebaris/games/live_game.hpp"

namespace sebaris::server::games {

class LiveGames final : public Service {
public:
    explicit LiveGames(Context& context) : context_(context) {}

    /// Null if there is no such game. Reads the store only if the copy here is not yet at `seq`.
    Task<std::shared_ptr<LiveGame>> open(GameId id, domain::Seq seq = 1);

    /// As the store has it now.
    Task<std::shared_ptr<LiveGame>> open_fresh(GameId id);

    void correct_clocks() const;

    /// Looks again at a tenth of the games, in case a notice from another server was lost.
    void poll_some();

    std::size_t size() const { return games_.size(); }

private:
    std::shared_ptr<LiveGame> find_or_add(const GameId& id);

    Context& context_;
    std::unordered_map<GameId, std::weak_ptr<LiveGame>> games_;
    std::size_t polls_ = 0;
};

}  // namespace sebaris::server::games
