#include "marking.hpp"

#include <algorithm>

#include "sebaris/domain/text.hpp"
#include "sebaris/rules/board.hpp"

#include "limits.hpp"
#include "refusals.hpp"

namespace sebaris::server::studies {
namespace {

/// Stones that are placed by turns. A position may have been set up, so it need not be a `Game`.
struct Diagram {
    Rule rule;
    Board board;
    Color mover = Color::black;
    bool has_five = false;

    /// False if the rule does not allow it.
    bool place(Point point) {
        if (has_five || is_forbidden(board, point, mover, rule)) return false;
        if (!board.place(point, mover)) return false;

        has_five = is_in_five(point);
        mover = opposite(mover);
        return true;
    }

    /// Stops at the first move that is not allowed.
    bool play(std::span<const Point> line) {
        return std::ranges::all_of(line, [&](Point point) { return place(point); });
    }

    bool is_in_five(Point stone) const {
        return !winning_line(board, stone, *board.at(stone), rule).empty();
    }
};

Result<Diagram, Refusal> diagram_of(const protocol::ExercisePosition& position) {
    const auto size = BoardSize::of(position.size);
    if (!size) return refusal::bad_board_size;

    Diagram diagram{position.rule, Board(*size), position.first};
    const auto set_up = [&](const std::vector<Point>& stones, Color color) {
        return std::ranges::all_of(stones,
                                   [&](Point at) { return diagram.board.place(at, color); });
    };
    const auto has_five = [&](const std::vector<Point>& stones) {
        return std::ranges::any_of(stones, [&](Point at) { return diagram.is_in_five(at); });
    };

    if (!set_up(position.black, Color::black) || !set_up(position.white, Color::white) ||
        has_five(position.black) || has_five(position.white))
        return refusal::bad_position;
    return diagram;
}

bool is_prompt(std::string text) {
    std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
    return text.empty() || domain::is_one_line(text, limit::prompt_characters);
}

const std::vector<Point>* solution_with(const protocol::NewExercise& exercise,
                                        std::span<const Point> start) {
    for (const auto& [line] : exercise.solutions) {
        if (std::ranges::mismatch(start, line).in1 == start.end()) return &line;
    }
    return nullptr;
}

}  // namespace

std::optional<Refusal> objection_to_exercise(const protocol::NewExercise& exercise) {
    if (!is_prompt(exercise.prompt)) return refusal::bad_prompt;

    const auto start = diagram_of(exercise);
    if (!start) return start.error();
    if (exercise.solutions.empty() || exercise.solutions.size() > limit::solutions)
        return refusal::bad_solution_count;

    for (const auto& [line] : exercise.solutions) {
        if (line.empty() || line.size() > limit::solution_plies) return refusal::bad_solution_count;
        if (!Diagram(*start).play(line)) return refusal::illegal_solution;
    }
    return std::nullopt;
}

protocol::MarkedAttempt mark_attempt(const protocol::NewExercise& exercise,
                                     std::span<const Point> played) {
    using enum protocol::AttemptMark;

    if (const auto* line = solution_with(exercise, played)) {
        const std::size_t left = line->size() - played.size();
        if (left == 0) return {solved};
        return {left == 1 ? solved : right, (*line)[played.size()]};
    }
    if (!solution_with(exercise, played.first(played.size() - 1))) return {wrong};

    Diagram diagram = *diagram_of(exercise);
    return {diagram.play(played) && diagram.has_five ? solved : wrong};
}

}  // namespace sebaris::server::studies
