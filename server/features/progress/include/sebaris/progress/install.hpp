// What follows an account from one device to another: a set of entries that only grows.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::progress {

void install(Registry& registry);

}  // namespace sebaris::server::progress
