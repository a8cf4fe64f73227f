// What a simulated player feels like doing: mostly sense, and now and then anything at all.
#pragma once

#include "sebaris/domain/decide.hpp"
#include "sebaris/domain/points.hpp"
#include "sebaris/simulation/timeline.hpp"

namespace sebaris::server::simulation {

domain::Terms any_terms(Timeline& timeline);

/// For the player in `seat`, who sees the game as `match`. None is to wait.
std::optional<domain::Command> next_command(Timeline& timeline, const domain::Match& match,
                                            Seat seat);

/// One of a few real wins over Easy, so that players often send the same one; or a forgery of one.
domain::Win any_win(Timeline& timeline);

}  // namespace sebaris::server::simulation
