// What the server says about itself.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::status {

void install(Registry& registry);

}  // namespace sebaris::server::status
