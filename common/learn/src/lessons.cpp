#include "sebaris/learn/lessons.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "sebaris/rules/notation.hpp"

namespace sebaris::learn {
namespace {

struct Sketch {
    Tip tip;
    Exercise exercise;
    std::string_view black;
    std::string_view white;
    std::string_view marked;
    std::string_view accepted;
};

// clang-format off
constexpr std::array<Sketch, 13> sketches{{
    {Tip::centre, Exercise::open_in_centre, "", "", "",
     "h8 f6f7f8f9f10 g6g7g8g9g10 h6h7h9h10 i6i7i8i9i10 j6j7j8j9j10"},
    {Tip::centre, Exercise::stay_close, "h8", "", "h8", "i9 g7g8g9 h7h9 i7i8"},

    {Tip::open_three, Exercise::make_three, "h8i8", "h9i6", "h8i8", "j8g8f8k8"},
    {Tip::open_three, Exercise::make_open_four, "h8i8j8", "h9i6k10", "h8i8j8", "g8k8"},
    {Tip::open_three, Exercise::make_five, "g8h8i8j8", "h9i6k10f8", "g8h8i8j8", "k8"},
    {Tip::open_three, Exercise::block_three, "h8j9f10", "g7h7i7", "g7h7i7", "j7f7"},
    {Tip::open_three, Exercise::block_split_three, "g8j7h5", "f6g7i9", "f6g7i9", "h8e5j10"},

    {Tip::double_threat, Exercise::make_four_three,
     "e8f8g8h9h10", "d8g9f7i11j6", "e8f8g8h9h10", "h8"},
    {Tip::double_threat, Exercise::make_double_three, "f8g8h9h10", "g9f7j7e12", "f8g8h9h10", "h8"},

    {Tip::attack_and_defend, Exercise::block_with_three, "j8j9f10", "g7h7i7", "g7h7i7", "j7"},
    {Tip::attack_and_defend, Exercise::block_with_four, "j8j9j10e9", "g7h7i7j11", "g7h7i7", "j7"},

    {Tip::better_end, Exercise::block_near_own, "j9k8g11", "g7h7i7", "g7h7i7", "j7"},
    {Tip::better_end, Exercise::block_and_build, "d5e5k6g10", "g6h7i8c5", "g6h7i8", "f5"},
}};
// clang-format on

std::vector<Point> points_in(std::string_view text) {
    const auto moves = parse_moves(text);
    std::vector<Point> points;
    for (const Move move : *moves) {
        points.push_back(*move.point());
    }
    return points;
}

Step step_of(const Sketch& sketch) {
    const std::vector<Point> black = points_in(sketch.black);
    const std::vector<Point> white = points_in(sketch.white);

    Position position;
    for (std::size_t ply = 0; ply < black.size() + white.size(); ++ply) {
        position = after(position, (ply % 2 == 0 ? black : white)[ply / 2]);
    }
    return {.exercise = sketch.exercise,
            .position = position,
            .marked = points_in(sketch.marked),
            .accepted = points_in(sketch.accepted)};
}

std::vector<Lesson> all_lessons() {
    std::vector<Lesson> all;
    for (const Sketch& sketch : sketches) {
        if (all.empty() || all.back().tip != sketch.tip) all.push_back({.tip = sketch.tip});
        all.back().steps.push_back(step_of(sketch));
    }
    return all;
}

}  // namespace

Names names_of(Tip /*overload*/) {
    static constexpr std::array<std::string_view, 5> names{"centre", "open_three", "double_threat",
                                                           "attack_and_defend", "better_end"};
    return names;
}

Names names_of(Exercise /*overload*/) {
    static constexpr std::array<std::string_view, sketches.size()> names{
        "open_in_centre",    "stay_close",       "make_three",        "make_open_four",
        "make_five",         "block_three",      "block_split_three", "make_four_three",
        "make_double_three", "block_with_three", "block_with_four",   "block_near_own",
        "block_and_build"};
    return names;
}

bool Step::accepts(Point point) const {
    return std::ranges::find(accepted, point) != accepted.end();
}

std::span<const Lesson> lessons() {
    static const std::vector<Lesson> all = all_lessons();
    return all;
}

}  // namespace sebaris::learn
