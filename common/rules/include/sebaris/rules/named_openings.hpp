// The 26 ways to place Renju's first three stones, each of which has a name.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "sebaris/rules/point.hpp"

namespace sebaris {

struct NamedOpening {
    /// `D1` to `D13` with White's stone beside Black's, and `I1` to `I13` with it on a diagonal.
    std::string_view code;
    /// The Japanese name, which players of all languages use.
    std::string_view name;
    /// The three stones on 15×15, as books draw them.
    std::string_view moves;
};

/// D1 to D13, then I1 to I13.
std::span<const NamedOpening> named_openings();

/// The one that the moves begin with, turned or mirrored. The first must be at the centre.
std::optional<NamedOpening> named_opening_of(std::span<const Move> moves, BoardSize size = {});

}  // namespace sebaris
