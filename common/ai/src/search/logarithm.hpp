// A logarithm in integers, so that the search is the same on every platform.
#pragma once

#include <bit>

namespace sebaris::ai {

/// Sixteen times the logarithm to base 2, straight between the powers.
constexpr int log2_in_sixteenths(int number) {
    const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
    return (16 * whole) + ((16 * number) >> whole) - 16;
}

}  // namespace sebaris::ai
