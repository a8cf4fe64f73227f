// Acts on games' deadlines, with no message from anyone.
#pragma once

#include <set>

#include "sebaris/core/context.hpp"

namespace sebaris::server::games {

class Referee final : public Service {
public:
    explicit Referee(Context& context) : context_(context) {}

    Task<> wake_due_games();

private:
    Task<> wake(GameId game);

    Context& context_;
    std::set<GameId> waking_;
};

}  // namespace sebaris::server::games
