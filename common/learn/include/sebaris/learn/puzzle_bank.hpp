// The rated puzzles, which come in parts so that a browser fetches only those near its player.
#pragma once

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sebaris/learn/puzzles.hpp"

namespace sebaris::learn {

struct RatedPuzzle {
    /// The puzzle rating of a player who solves it half the time. 0 for a puzzle that has none.
    int rating = 0;
    /// On the 15×15 board, under any rule.
    Puzzle puzzle;
};

/// The rating, and then the puzzle's own text.
std::string to_string(const RatedPuzzle& rated);
std::optional<RatedPuzzle> parse_rated_puzzle(std::string_view text);

/// Part N, from 0, is the file common/learn/puzzles/N.txt, with a puzzle on each line. Each holds
/// one band of ratings, the lowest first.
constexpr int puzzle_part_count = 10;
constexpr int lowest_puzzle_rating = 500;
constexpr int puzzle_part_width = 200;

constexpr int part_for(int rating) {
    return std::clamp((rating - lowest_puzzle_rating) / puzzle_part_width, 0,
                      puzzle_part_count - 1);
}

/// The puzzles in the text of a part.
std::vector<RatedPuzzle> read_part(std::string_view text);

/// The puzzle of a day in UTC, from the text of common/learn/puzzles/daily.txt.
std::optional<RatedPuzzle> puzzle_of_the_day(std::string_view daily_text,
                                             std::chrono::sys_days day);

/// The files' texts, compiled in. WebAssembly has neither: the page fetches the files.
std::string_view part_text(int part);
std::string_view daily_text();

}  // namespace sebaris::learn
