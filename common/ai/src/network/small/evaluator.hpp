// The small network, which every build carries: sums of patterns, wherever on the board they lie.
#pragma once

#include <vector>

#include "network/evaluator.hpp"
#include "network/small/kernels.hpp"

namespace sebaris::ai::small {

class PatternSums final : public Evaluator {
public:
    explicit PatternSums(const Position& position, const Kernels& kernels = Kernels::fastest());

    Score evaluate() override;
    void judge_moves(std::span<const Cell> cells, Danger danger, Score estimate,
                     std::span<int> promises) override;
    void before_undo() override;

private:
    struct Snapshot {
        ByColor<Sums> sums;
        int ply = 0;
    };

    const Position* position_;
    const Weights* weights_ = &Weights::trained();
    const Kernels* kernels_;
    /// The positions along the current line that have been evaluated.
    std::vector<Snapshot> stack_;
};

}  // namespace sebaris::ai::small
