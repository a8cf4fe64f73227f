// The limit on studies that a host may set.
#pragma once

#include "sebaris/core/limits.hpp"

namespace sebaris::server::quota {

/// Not one player's, but the whole server's.
constexpr Quota study_space{"mebibytes of all studies", 4'096};

}  // namespace sebaris::server::quota
