// What a tree knows of a position, wherever it has it: in any orientation, by any order of moves.
#pragma once

#include <optional>
#include <vector>

#include "sebaris/records/tree.hpp"

namespace sebaris::records {

/// What the tree's other nodes with the same position add to a node, in that node's orientation.
struct Transposed {
    /// The first of those nodes that has moves or notes.
    std::optional<Tree::Node> node;
    /// The points that are played next there, and not here.
    std::vector<Point> next;
    Notes notes;
};

/// Needs no index: a line is left at its first stone that the position lacks in every orientation.
Transposed transposed_to(const Tree& tree, Tree::Node node, BoardSize size);

}  // namespace sebaris::records
