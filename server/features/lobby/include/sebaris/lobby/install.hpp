// The lobby: seeks, their pairing, the list that players watch, and who is online.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::lobby {

void install(Registry& registry);

}  // namespace sebaris::server::lobby
