#include "training/lessons.hpp"

#include <algorithm>
#include <cmath>

#include "search/candidate_moves.hpp"

namespace sebaris::ai::training {
namespace {

std::vector<float> targets_of(const bench::PlayedGame& game, float hindsight) {
    std::vector<float> targets(game.steps.size());
    float later = 0.5F;

    for (std::size_t ply = targets.size(); ply-- > 0;) {
        const bench::Step& step = game.steps[ply];
        const float own = chance_of(static_cast<float>(step.score) / score_unit);
        const bool is_own_word_final = step.played != step.best || is_decided(step.score);

        later = 1 - later;
        if (step.best != no_cell) {
            later = is_own_word_final ? own : own + (hindsight * (later - own));
        }
        targets[ply] = later;
    }
    return targets;
}

/// The search never asks the network about a position that it can settle at a glance.
bool is_settled(const Position& position, FourSolver& fours) {
    return position.count(position.mover(), Threat::five) > 0 ||
           position.count(position.opponent(), Threat::five) > 0 ||
           fours.wins(position.mover(), hasty_fours);
}

std::vector<strong::CellFeatures> cells_of(const Position& position) {
    const strong::Features features(position);
    std::array<strong::CellFeatures, most_moves_to_judge> cells;
    std::size_t count = 0;

    for (const Cell cell : position.free_cells()) {
        strong::CellFeatures seen = features.of_cell(cell);
        const bool counts = !features.is_blank(seen);
        if (position.mover() == Color::white) std::swap(seen.black, seen.white);
        cells[count] = seen;
        count += static_cast<std::size_t>(counts);
    }
    return {cells.begin(), cells.begin() + count};
}

void add_moves(Position& position, FourSolver& fours, Cell best, Lesson& lesson) {
    const CandidateMoves candidates = candidate_moves(position, fours);
    if (!candidates.cells.contains(best)) return;

    const strong::Features features(position);
    std::array<strong::MoveFeatures, most_moves_to_judge> moves;
    std::size_t count = 0;
    for (const Cell cell : candidates.cells) {
        if (cell == best) lesson.best = count;
        features.describe_move(cell, moves[count++]);
    }
    lesson.moves.assign(moves.begin(), moves.begin() + count);
    lesson.danger = candidates.danger;
}

}  // namespace

float chance_of(float logit) {
    return 1 / (1 + std::exp(-std::clamp(logit, -15.0F, 15.0F)));
}

Lesson lesson_of(const Position& position) {
    return {.cells = cells_of(position),
            .board_lines = position.lines().size().lines(),
            .variant = strong::Features(position).variant()};
}

void add_lessons(const bench::PlayedGame& game, float hindsight, std::vector<Lesson>& lessons) {
    const std::vector<float> targets = targets_of(game, hindsight);
    Position position{Game(game.variant)};
    FourSolver fours(position);

    for (std::size_t ply = 0; ply < targets.size(); ++ply) {
        const bench::Step& step = game.steps[ply];
        if (step.best != no_cell && !is_settled(position, fours)) {
            lessons.push_back(lesson_of(position));
            lessons.back().target = targets[ply];
            if (!is_loss(step.score)) add_moves(position, fours, step.best, lessons.back());
        }
        position.play(step.played);
    }
}

}  // namespace sebaris::ai::training
