// Players' reports of each other, and the moderators' queue of them.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::reports {

void install(Registry& registry);

}  // namespace sebaris::server::reports
