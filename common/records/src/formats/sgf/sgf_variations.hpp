// From all of an SGF tree's nodes to a `Tree`.
#pragma once

#include "sebaris/records/tree.hpp"

#include "sgf_tree.hpp"

namespace sebaris::records {

/// For a tree at `start` whose main line is sound. A variation is cut, with a warning, where it
/// cannot go on.
Tree read_sgf_variations(const Decoded& file, std::size_t start, BoardSize size, LineFinder& lines,
                         Findings& findings);

}  // namespace sebaris::records
