// What happens to clubs and classes, for other features' hooks. The club is held.
#pragma once

#include "sebaris/core/units.hpp"

namespace sebaris::server::clubs {

enum class ClubNumber : std::int64_t {};  // NOLINT(performance-enum-size)

/// The player has left a club or a class.
struct MemberLeft {
    PlayerId player{};
};

/// Whatever refers to the club must let go of it.
struct ClubDeleting {
    ClubNumber club{};
    bool is_class = false;
};

}  // namespace sebaris::server::clubs
