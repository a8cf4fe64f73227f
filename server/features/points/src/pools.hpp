// The thread that replays claimed wins.
#pragma once

#include "sebaris/core/tasks/scheduler.hpp"

namespace sebaris::server::points {

constexpr Pool replayers{.name = "replayers", .queue = 1, .niceness = 5};

}  // namespace sebaris::server::points
