// What the policy network is told about a move.
#pragma once

#include <cstdint>

#include "network/kernels.hpp"
#include "position/score.hpp"

namespace sebaris::ai {

/// How the opponent would win if the mover passed.
enum class Danger : std::uint8_t { none, fours, open_four };

/// The policy's row for what all moves share: the danger, and roughly who stands better.
int situation_row(Danger danger, Score estimate);
MoveFeatures features_of(const Position& position, Cell cell);

}  // namespace sebaris::ai
