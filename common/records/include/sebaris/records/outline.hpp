// A tree laid out for reading, as a book does it: each variation is indented below the move that
// it replaces. A large tree is open only along one line, so the outline stays short.
#pragma once

#include <cstdint>
#include <vector>

#include "sebaris/records/tree.hpp"

namespace sebaris::records {

struct OutlineRow {
    enum class Kind : std::uint8_t {
        open,     ///< Moves that follow one another. A set-up is its last node.
        preview,  ///< The first moves of a variation that is not shown whole.
        folded,   ///< Stands for `left_out` variations. Its one node is the move that they follow.
    };

    Kind kind = Kind::open;
    /// How many variations it is inside.
    std::size_t depth = 0;
    std::vector<Tree::Node> nodes;
    std::size_t left_out = 0;
};
Names names_of(OutlineRow::Kind);

/// A tree of up to so many moves is shown whole.
constexpr std::size_t whole_outline_moves = 200;

/// `here` is on the line that ends at `end`. The forks next to it have all their variations listed.
std::vector<OutlineRow> outline_of(const Tree& tree, Tree::Node here, Tree::Node end);

}  // namespace sebaris::records
