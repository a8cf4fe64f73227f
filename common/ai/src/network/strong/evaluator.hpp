// The strong network, which sees what lies beside each pattern and in line with it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "network/evaluator.hpp"
#include "network/strong/kernels.hpp"

namespace sebaris::ai::strong {

/// Keeps the planes of one position only, the last that it was asked about, and moves them on by
/// the cells that differ. So going from one leaf to the next costs one update, not two.
class Neighbourhoods final : public Evaluator {
public:
    Neighbourhoods(const Position& position, const Weights& weights,
                   const Kernels& kernels = Kernels::fastest());

    Score evaluate() override;
    void judge_moves(std::span<const Cell> cells, Danger danger, Score estimate,
                     std::span<int> promises) override;
    void before_undo() override {}

private:
    /// A score, with enough of its position's key to know it by.
    struct Memo {
        std::uint16_t check = 0;
        std::int16_t score = 0;
    };

    Score work_out();

    Planes planes_;
    /// The hidden layer of the position whose key is `summarised_`.
    Row summary_;
    std::optional<Key> summarised_;

    const Position* position_;
    const Weights* weights_;
    const Kernels* kernels_;
    Features features_;

    /// Deepening meets most positions again.
    std::array<Memo, 1 << 15> memos_{};
};

}  // namespace sebaris::ai::strong
