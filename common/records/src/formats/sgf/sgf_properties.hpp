// What SGF's moves, set-up stones and texts mean, on the main line and in a variation alike.
#pragma once

#include <array>

#include "../../draft.hpp"
#include "sgf_tree.hpp"

namespace sebaris::records {

/// Up to this size, `tt` is a pass.
constexpr int go_lines = 19;

/// The property of each `Mark`, in the order of its values.
constexpr auto sgf_marks = std::to_array<std::string_view>({"TR", "SQ", "CR", "MA"});

/// `B[hh]`, for a message.
std::string spelling(const SgfProperty& property);
void fail(Draft& draft, Cause cause, const SgfProperty& property);
std::string unescaped(std::string_view value);

bool is_move(const SgfProperty& property);
bool is_setup(const SgfProperty& property);
std::optional<Color> color_of(std::string_view letter);

/// A point such as `hh`, or the points of a rectangle such as `aa:cc`, by column and from the top.
Result<std::vector<Point>, Cause> points_in(std::string_view value, BoardSize size);

void play_move(Draft& draft, const SgfProperty& property);

/// The stones that are on the board before the first move, in the file's order.
struct Setup {
    std::vector<Point> black;
    std::vector<Point> white;

    bool is_empty() const { return black.empty() && white.empty(); }
    void apply(Draft& draft, const SgfProperty& property);
    /// Plays the stones by turns, with a pass for a side that has none left.
    void play(Draft& draft, std::optional<Color> to_move) const;
};

}  // namespace sebaris::records
