// Studies that players keep on the server and share, and the exercises that teachers make of them.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::studies {

void install(Registry& registry);

}  // namespace sebaris::server::studies
