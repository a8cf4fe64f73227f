// Fitting both networks to played games.
#pragma once

#include <memory>
#include <span>

#include "arena.hpp"

namespace sebaris::ai::bench {

struct Fit {
    std::unique_ptr<Weights> weights;
    /// Mean cross-entropies, on the games that were kept out of the training.
    double value_loss = 0;
    double policy_loss = 0;
};

/// Starts from nothing each time, so the weights depend on the games alone.
Fit fit(std::span<const PlayedGame> games, int epochs);

}  // namespace sebaris::ai::bench
