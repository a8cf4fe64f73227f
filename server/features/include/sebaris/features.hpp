// The server's features, joined up.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server {

const Registry& all_features();

}  // namespace sebaris::server
