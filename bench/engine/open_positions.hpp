// Positions with no quick win, in which a search runs for as long as it is allowed.
#pragma once

#include <array>

namespace sebaris::ai::bench {

constexpr std::array open_positions{"h8i9",           "h8h9j10",  "c3d5f4e6",
                                    "h8i7g7i9i8g8j9", "b2h8c4d4", "m12k11l9"};

}  // namespace sebaris::ai::bench
