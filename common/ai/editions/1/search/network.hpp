// The two learned networks: one scores a position, and the other ranks moves.
// Frozen: see "Editions" in docs/engine.md.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "../position/position.hpp"
#include "../position/score.hpp"

namespace sebaris::ai::edition1 {

constexpr int lane_count = 16;
/// A network's output for 1.0.
constexpr int output_unit = 1024 * 256;

struct alignas(2 * lane_count) Row {
    std::array<std::int16_t, lane_count> lanes{};
};

// A network has two rows for each pattern, the mover's and then the opponent's, and then its own.
constexpr int pattern_rows = 2 * pattern_count;
constexpr int other_rows = 128;

constexpr int mover_row(int pattern) {
    return 2 * pattern;
}

constexpr int opponent_row(int pattern) {
    return (2 * pattern) + 1;
}

/// Adds up the rows of whatever features are present, clips the sum and weighs its lanes.
struct Network {
    std::array<Row, pattern_rows + other_rows> rows;
    Row output;
};

/// How promising one move is, from its patterns and the last two moves.
const Network& policy_network();
/// The output for the five rows that describe a move.
int judge_move(const Network& policy, const std::array<int, 5>& rows);

/// The value network, brought up to date with a position only when a score is wanted.
class Evaluator {
public:
    /// The position must not be undone past where it is now.
    explicit Evaluator(const Position& position);

    Score evaluate();

    /// To be called after each `Position::undo`.
    void after_undo() {
        if (stack_.back().ply > position_->ply()) stack_.pop_back();
    }

private:
    /// One colour's rows, summed over the board, for when it is to move and when it is not.
    struct Sums {
        Row moving;
        Row waiting;
    };

    struct Snapshot {
        ByColor<Sums> sums;
        int ply = 0;
    };

    void update(Sums& sums, std::span<const Change> changes) const;

    const Position* position_;
    const Network* value_;
    /// The positions along the current line that have been evaluated.
    std::vector<Snapshot> stack_;
};

}  // namespace sebaris::ai::edition1
