// The free opening: the first seat has Black, and play begins at once.
#pragma once

#include "machine.hpp"

namespace sebaris::openings::free {

constexpr Machine machine{.start = {.phase = Phase::play}};

}  // namespace sebaris::openings::free
