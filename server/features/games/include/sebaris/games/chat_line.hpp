// One line of a game's chat.
#pragma once

#include "sebaris/core/units.hpp"

namespace sebaris::server::games {

struct ChatLine {
    /// Its place in the order of all lines.
    std::int64_t number = 0;
    /// The speaker's name of today.
    std::string speaker;
    std::string text;
    /// Only spectators read what a spectator says.
    bool by_player = false;
    WallTime said_at;
};

}  // namespace sebaris::server::games
