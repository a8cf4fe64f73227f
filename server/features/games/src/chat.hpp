// Talk during a game.
#pragma once

#include "sebaris/core/context.hpp"
#include "sebaris/core/identity.hpp"

namespace sebaris::server::games {

Answer<> say(Context& context, Account speaker, GameId game, std::string text,
             std::optional<std::string> key);

}  // namespace sebaris::server::games
