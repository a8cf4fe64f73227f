// Clubs that players join by a code, and classes whose teachers make and manage their pupils.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::clubs {

void install(Registry& registry);

}  // namespace sebaris::server::clubs
