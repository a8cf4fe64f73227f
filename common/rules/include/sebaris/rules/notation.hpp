// Moves as people type them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sebaris/rules/point.hpp"
#include "sebaris/rules/result.hpp"

namespace sebaris {

struct NotationError {
    enum class Kind : std::uint8_t {
        not_a_move,
        off_board,  ///< A letter and a number that no board has, such as `z9` or `a0`.
    };

    Kind kind;
    /// The offending text, cut to a few bytes. It is the user's: escape it before showing it.
    std::string text;
    /// How many good moves came before it.
    std::size_t index = 0;

    friend bool operator==(const NotationError&, const NotationError&) = default;
};

/// Reads one point or `pass`, in either case and with stray spaces.
Result<Move, NotationError> parse_move(std::string_view text);

/// Reads `h8i9`, with or without spaces, commas and move numbers (`1. h8 i9 2. j10`).
Result<std::vector<Move>, NotationError> parse_moves(std::string_view text);

/// `h8i9`, which `parse_moves` reads back.
std::string to_string(std::span<const Move> moves, std::string_view separator = "");

}  // namespace sebaris
