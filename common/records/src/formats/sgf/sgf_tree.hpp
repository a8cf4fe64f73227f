// SGF's syntax: from nested brackets to the properties on a tree's main line, or to them all.
#pragma once

#include "../../decoding.hpp"
#include "../../findings.hpp"
#include "../../text.hpp"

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
    /// Whether it has variations or notes.
    bool has_more = false;
    /// The line of a value whose `]` was lost in decoding, if there is one.
    std::optional<std::size_t> misdecoded_line;
    /// What was mended or skipped to read it.
    std::vector<Problem> warnings;
    std::optional<Problem> fault;
    /// The offset after the tree, or where the next begins if this one never closes.
    std::size_t end = 0;
};

/// Hears of all of a tree, in the file's order.
class SgfListener {
public:
    SgfListener() = default;
    SgfListener(const SgfListener&) = delete;
    SgfListener& operator=(const SgfListener&) = delete;
    virtual ~SgfListener() = default;

    virtual void on_open() = 0;
    virtual void on_node() = 0;
    virtual void on_property(const SgfProperty& property) = 0;
    virtual void on_close() = 0;
};

/// Whether a property goes in `Notes`. The others say what a `Record` says, or only how the program
/// that wrote the file would show it.
bool is_note(std::string_view name);

/// `start` is from `find_sgf`.
SgfTree parse_sgf_tree(const Decoded& file, std::size_t start, LineFinder& lines,
                       SgfListener* listener = nullptr);

}  // namespace sebaris::records
