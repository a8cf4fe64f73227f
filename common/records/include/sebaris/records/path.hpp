// A place in a tree, named so that every copy of the tree knows it.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "sebaris/records/tree.hpp"

namespace sebaris::records {

struct Path {
    /// From the empty board.
    std::vector<Move> moves;
    /// How many of the first are set-up stones.
    std::size_t set_up = 0;

    /// Its first `plies` moves, but no fewer than the set-up.
    Path up_to(std::size_t plies) const;

    friend bool operator==(const Path&, const Path&) = default;
};

Path path_to(const Tree& tree, Tree::Node node);

/// The last node that the tree has of `path`. That is the root if it lacks the set-up.
Tree::Node nearest_node(const Tree& tree, const Path& path);
std::optional<Tree::Node> node_at(const Tree& tree, const Path& path);

/// A tree of this one line, with `notes` at its end.
Tree tree_along(const Path& path, const Notes& notes = {});

/// The node that stands among the siblings for `node`: itself, or the first stone of its set-up.
Tree::Node head_of(const Tree& tree, Tree::Node node);

/// What may follow `node`, the main line first: moves, and at the root the ends of set-ups too.
std::vector<Tree::Node> sequels_of(const Tree& tree, Tree::Node node);

}  // namespace sebaris::records
