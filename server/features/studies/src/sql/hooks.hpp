// What becomes of studies and exercises when accounts and clubs change, and their export.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::studies::sql {

void install_hooks(Registry& registry);

}  // namespace sebaris::server::studies::sql
