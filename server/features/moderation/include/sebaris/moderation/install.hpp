// The routes of the host's page.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::moderation {

void install(Registry& registry);

}  // namespace sebaris::server::moderation
