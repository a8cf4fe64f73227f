// The server's features, joined up.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server {

void install_features(Registry& registry);

/// A registry with all of them installed, and nothing else.
const Registry& all_features();

}  // namespace sebaris::server
