// The thread that reads rosters, and hashes their passwords.
#pragma once

#include "sebaris/core/tasks/scheduler.hpp"

namespace sebaris::server::clubs {

constexpr Pool enrollers{.name = "enrollers", .queue = 64, .niceness = 5};

}  // namespace sebaris::server::clubs
