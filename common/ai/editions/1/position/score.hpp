// How good a position is for the mover.
// Frozen: see "Editions" in docs/engine.md.
#pragma once

namespace sebaris::ai::edition1 {

/// An estimate, in which `score_unit` multiplies the odds of winning by e; or a count to a five.
using Score = int;

constexpr Score score_unit = 200;
constexpr Score highest_estimate = 4000;
constexpr Score five_score = 30000;
constexpr Score infinite_score = five_score + 1;

/// The score of making five with the move numbered `ply` from 1.
constexpr Score win_at(int ply) {
    return five_score - ply;
}

constexpr bool is_win(Score score) {
    return score > five_score - 1000;
}

constexpr bool is_loss(Score score) {
    return is_win(-score);
}

constexpr bool is_decided(Score score) {
    return is_win(score) || is_loss(score);
}

}  // namespace sebaris::ai::edition1
