// Positions from self-play, as the network sees them and with what it should say of them.
#pragma once

#include <optional>
#include <vector>

#include "game_files.hpp"
#include "network/strong/features.hpp"

namespace sebaris::ai::training {

struct Lesson {
    /// The cells that are not blank, with the mover in Black's place.
    std::vector<strong::CellFeatures> cells;
    int board_lines = 0;
    int variant = 0;
    /// The mover's chance of winning, a draw counting half.
    float target = 0;

    /// The moves that the search would consider. Empty where there is no best one to learn.
    std::vector<strong::MoveFeatures> moves;
    std::size_t best = 0;
    Danger danger = Danger::none;
};

float chance_of(float logit);

/// With no target and no moves yet.
Lesson lesson_of(const Position& position);

/// `hindsight` is how much of a target comes from the next position's, and not from its own search.
void add_lessons(const bench::PlayedGame& game, float hindsight, std::vector<Lesson>& lessons);

}  // namespace sebaris::ai::training
