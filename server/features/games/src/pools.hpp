// The threads on which the hosted computer thinks.
#pragma once

#include "sebaris/core/tasks/scheduler.hpp"

namespace sebaris::server::games {

constexpr Pool engines{.name = "engines", .is_parallel = true, .queue = 256, .niceness = 2};

}  // namespace sebaris::server::games
