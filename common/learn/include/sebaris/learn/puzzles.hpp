// Puzzles: those that ship, those from a player's own games, and the judging of an answer.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sebaris/learn/review.hpp"

namespace sebaris::learn {

enum class Task : std::uint8_t {
    win,     ///< Play on to five.
    defend,  ///< Stop the other side's forced win.
};
Names names_of(Task);

/// Grade 1 is to make five or block a four, 2 an open four or the block of a three, 3 a double
/// threat or its prevention, 4 a forced win in four or five moves, and 5 a longer one.
constexpr int highest_grade = 5;

/// The grade of a puzzle about a forced win that takes so many plies, the five included.
int grade_of(std::size_t plies);

struct Puzzle {
    Task task = Task::win;
    int grade = 1;
    /// Its history is the whole game so far, and its mover is the player.
    Position position;
    /// One answer: a win to the five, or a single defence.
    Line solution;
};

/// The easiest first. Each is a freestyle position on the 15×15 board.
std::span<const Puzzle> puzzles();

/// Eight hexadecimal digits that depend only on the position and the task, to keep progress by.
std::string id_of(const Puzzle& puzzle);

/// One line, in which a puzzle can be stored: `win 2 freestyle 15 h8a1i8a2j8a3 k8g8l8`.
std::string to_string(const Puzzle& puzzle);
std::optional<Puzzle> parse_puzzle(std::string_view text);

/// The forced wins that `color` missed in a reviewed game. Of a win that was missed on several
/// turns in a row, only the first.
std::vector<Puzzle> missed_wins(const Game& game, const Review& review, Color color);

enum class Mark : std::uint8_t {
    solved,
    right,    ///< Play the move and the reply, and ask for the next.
    wrong,    ///< No forced win was found after it, or the defence is proven to fail.
    illegal,  ///< `objection_to` says why.
    stopped,
};
Names names_of(Mark);

struct Judgement {
    Mark mark = Mark::wrong;
    /// After a right move, the most stubborn answer. After a wrong one, the answer that spoils it.
    std::optional<Move> reply;
    /// After a wrong move, the other side's proven win from `reply` to the five, if it has one.
    Line punishment;
    std::optional<Shape> makes;
};

/// Any move that is proven to win is right, and so is any defence against which no win is found.
/// `position` is the puzzle's, after the right moves so far and their replies.
Judgement judge(Task task, const Position& position, Point point,
                const ShouldStop& should_stop = {});

/// A move that `judge` accepts, for a player who is stuck, even off the puzzle's own solution.
std::optional<Point> answer_to(Task task, const Position& position,
                               const ShouldStop& should_stop = {});

}  // namespace sebaris::learn
