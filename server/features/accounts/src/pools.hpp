// The threads that hash passwords.
#pragma once

#include "sebaris/core/tasks/scheduler.hpp"

namespace sebaris::server::accounts {

constexpr Pool hashers{.name = "hashers", .is_parallel = true, .queue = 128, .niceness = 2};

}  // namespace sebaris::server::accounts
