// The lobby: seeks, their pairing, and the list that players watch.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::lobby {

void install(Registry& registry);

}  // namespace sebaris::server::lobby
