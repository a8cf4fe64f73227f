// How many clubs one account may be in, and how large one may grow.
#pragma once

#include "sebaris/core/limits.hpp"

namespace sebaris::server::quota {

/// With classes.
constexpr Quota clubs{"clubs", 50};
constexpr Quota club_members{"members of a club", 5'000};
constexpr Quota club_owners{"owners of a club", 20};
constexpr Quota class_pupils{"pupils of a class", 2'000};

}  // namespace sebaris::server::quota
