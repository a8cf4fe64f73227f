// SGF's syntax: from nested brackets to the properties on a tree's main line.
#pragma once

#include "../decoding.hpp"
#include "../findings.hpp"
#include "../text.hpp"

namespace sebaris::records {

/// A property with several values comes once for each.
struct SgfProperty {
    /// In capitals.
    std::string name;
    /// Still escaped.
    std::string_view value;
    std::size_t line = 0;
};

/// Nodes are not told apart, since real files leave out the semicolons between them.
struct SgfTree {
    std::size_t line = 0;
    std::vector<SgfProperty> main_line;
    bool has_variations = false;
    /// The line of a value whose `]` was lost in decoding, if there is one.
    std::optional<std::size_t> misdecoded_line;
    /// What was mended or skipped to read it.
    std::vector<Problem> warnings;
    std::optional<Problem> fault;
    /// The offset after the tree, or where the next begins if this one never closes.
    std::size_t end = 0;
};

/// `start` is from `find_sgf`.
SgfTree parse_sgf_tree(const Decoded& file, std::size_t start, LineFinder& lines);

}  // namespace sebaris::records
