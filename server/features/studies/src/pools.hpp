// The thread that reads a study before it is kept.
#pragma once

#include "sebaris/core/tasks/scheduler.hpp"

namespace sebaris::server::studies {

constexpr Pool checkers{.name = "checkers", .queue = 64, .niceness = 5};

}  // namespace sebaris::server::studies
