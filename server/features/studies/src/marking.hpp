// Whether an exercise can be solved, and whether an attempt solves it.
#pragma once

#include <span>

#include "sebaris/core/refusal.hpp"
#include "sebaris/protocol/studies.hpp"

namespace sebaris::server::studies {

std::optional<Refusal> objection_to_exercise(const protocol::NewExercise& exercise);

/// `played` is the solver's moves with the replies between them, so its length is odd. A move is
/// right if a solution has it there, or if it makes five.
protocol::MarkedAttempt mark_attempt(const protocol::NewExercise& exercise,
                                     std::span<const Point> played);

}  // namespace sebaris::server::studies
