// How much one account may have.
#pragma once

#include "sebaris/core/limits.hpp"

namespace sebaris::server::quota {

constexpr Quota personal_tokens{"personal tokens", 20};
constexpr Quota blocks{"blocks", 500};

}  // namespace sebaris::server::quota
