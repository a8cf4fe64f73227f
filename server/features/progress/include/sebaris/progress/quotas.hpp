// How much progress one account may have.
#pragma once

#include "sebaris/core/limits.hpp"

namespace sebaris::server::quota {

constexpr Quota progress_entries{"entries of progress", 50'000};
constexpr Quota progress_bytes{"bytes of progress", 8 << 20};

}  // namespace sebaris::server::quota
