// Online games: seating, playing, clocks, chat, watching and the archive.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::games {

void install(Registry& registry);

}  // namespace sebaris::server::games
