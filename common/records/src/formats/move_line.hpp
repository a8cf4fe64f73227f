// One line of a move string, taken apart into moves, numbers, a comment and a result.
#pragma once

#include "move_numbers.hpp"

namespace sebaris::records {

struct MoveLine {
    struct Label {
        MoveNumber number;
        /// Where it stood in `moves`.
        std::size_t offset = 0;
    };

    explicit MoveLine(const Line& line);

    /// Whether a number comes before any move.
    bool opens_with_number() const;
    /// Such a line is not taken apart, and counts as more moves than a game may have.
    bool is_too_long() const { return source.text.size() > limits::line_bytes; }

    Line source;
    /// In the project's notation, unless they are mistyped.
    std::string moves;
    std::vector<Label> labels;
    /// How many moves there seem to be.
    std::size_t count = 0;
    /// The first text that is no part of the game: a comment, or all of a title.
    std::string_view aside;
    /// It is text, and not marked as a comment.
    bool is_heading = false;
    /// It ends with a score such as `1-0`, or a resignation.
    bool has_result = false;
};

}  // namespace sebaris::records
