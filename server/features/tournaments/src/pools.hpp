// The threads that pair rounds, and the one that writes exports.
#pragma once

#include "sebaris/core/tasks/scheduler.hpp"

namespace sebaris::server::tournaments {

constexpr Pool pairers{.name = "pairers", .is_parallel = true, .queue = 64, .niceness = 2};
constexpr Pool exporters{.name = "exporters", .queue = 64, .niceness = 5};

}  // namespace sebaris::server::tournaments
