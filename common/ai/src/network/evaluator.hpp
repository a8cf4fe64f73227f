// The value network, kept up to date with a position only when a score is wanted.
#pragma once

#include <vector>

#include "network/kernels.hpp"
#include "position/score.hpp"

namespace sebaris::ai {

class Evaluator {
public:
    /// The position must not be undone past where it is now.
    Evaluator(const Position& position, const Network& value,
              const Kernels& kernels = Kernels::fastest());

    Score evaluate();

    /// To be called after each `Position::undo`.
    void after_undo() {
        if (stack_.back().ply > position_->ply()) stack_.pop_back();
    }

private:
    struct Snapshot {
        ByColor<Sums> sums;
        int ply = 0;
    };

    const Position* position_;
    const Network* value_;
    const Kernels* kernels_;
    /// The positions along the current line that have been evaluated.
    std::vector<Snapshot> stack_;
};

}  // namespace sebaris::ai
