#include "sebaris/learn/puzzles.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "sebaris/rules/notation.hpp"

#include "words.hpp"

namespace sebaris::learn {

/// The text of puzzles.txt.
std::string_view shipped_puzzle_text();

namespace {

std::vector<Puzzle> read_shipped_puzzles() {
    std::vector<Puzzle> all;
    for (std::string_view text = shipped_puzzle_text(); !text.empty();) {
        if (auto puzzle = parse_puzzle(take(text, '\n'))) all.push_back(std::move(*puzzle));
    }
    return all;
}

std::string text_of(const Position& position) {
    return std::string(name_of(position.rule)) + ' ' +
           std::to_string(position.board.size().lines()) + ' ' +
           sebaris::to_string(position.history);
}

}  // namespace

Names names_of(Task /*overload*/) {
    static constexpr std::array<std::string_view, 2> names{"win", "defend"};
    return names;
}

int grade_of(std::size_t plies) {
    constexpr std::array<std::size_t, highest_grade - 1> most_plies{1, 3, 5, 9};
    return static_cast<int>(std::ranges::lower_bound(most_plies, plies) - most_plies.begin()) + 1;
}

std::span<const Puzzle> puzzles() {
    static const std::vector<Puzzle> all = read_shipped_puzzles();
    return all;
}

/// FNV-1a. Players' progress is stored by it, so it must never change.
std::string id_of(const Puzzle& puzzle) {
    std::uint32_t hash = 0x811c9dc5;
    for (const char letter : std::string(name_of(puzzle.task)) + ' ' + text_of(puzzle.position)) {
        hash = (hash ^ static_cast<std::uint8_t>(letter)) * 0x01000193;
    }

    std::array<char, 8> digits{};
    char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), hash, 16).ptr;
    const std::string id(digits.data(), end);
    return std::string(digits.size() - id.size(), '0') + id;
}

std::string to_string(const Puzzle& puzzle) {
    return std::string(name_of(puzzle.task)) + ' ' + std::to_string(puzzle.grade) + ' ' +
           text_of(puzzle.position) + ' ' + sebaris::to_string(puzzle.solution);
}

std::optional<Puzzle> parse_puzzle(std::string_view text) {
    const auto task = from_name<Task>(take(text));
    const int grade = number_in(take(text)).value_or(0);
    const auto rule = from_name<Rule>(take(text));
    const auto size = BoardSize::of(number_in(take(text)).value_or(0));
    const auto moves = parse_moves(take(text));
    const auto solution = parse_moves(text);
    if (!task || grade < 1 || grade > highest_grade || !rule || !size) return std::nullopt;
    if (!moves || !solution || solution->empty()) return std::nullopt;

    auto game = Game::replay({.rule = *rule, .size = *size}, *moves);
    if (!game) return std::nullopt;

    Puzzle puzzle{
        .task = *task, .grade = grade, .position = Position::of(*game), .solution = *solution};
    for (const Move move : *solution) {
        if (!game->play(move)) return std::nullopt;
    }
    return puzzle;
}

std::vector<Puzzle> missed_wins(const Game& game, const Review& review, Color color) {
    std::vector<Puzzle> missed;
    Position position{.board = Board(game.variant().size), .rule = game.variant().rule};
    std::optional<std::size_t> last_ply;

    for (const TurningPoint& turn : review.turning_points) {
        if (turn.lapse != Lapse::missed_win || turn.color != color) continue;

        const auto previous = std::exchange(last_ply, turn.ply);
        if (previous && *previous + 2 == turn.ply) continue;

        while (position.history.size() < turn.ply) {
            position = after(position, game.moves()[position.history.size()]);
        }
        missed.push_back(
            {.grade = grade_of(turn.line.size()), .position = position, .solution = turn.line});
    }
    return missed;
}

}  // namespace sebaris::learn
