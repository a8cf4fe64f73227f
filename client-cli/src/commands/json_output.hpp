// What the commands print for other programs. It is all ASCII, so a terminal obeys none of it.
#pragma once

#include <span>

#include "sebaris/ai/solver.hpp"
#include "sebaris/cli/device/local_game.hpp"
#include "sebaris/learn/analysis.hpp"
#include "sebaris/learn/review.hpp"
#include "sebaris/protocol/games.hpp"

namespace sebaris::cli {

/// `json` must be valid.
void print_json(std::string_view json);

void print_judgement(const Game& game);
void print_solution(const ai::Solution& solution);
void print_analysis(const learn::Analysis& analysis, Color mover);
void print_review(const Game& game, const learn::Review& review);
void print_history(std::span<const LocalGame> games, const protocol::GamePage& online);

}  // namespace sebaris::cli
