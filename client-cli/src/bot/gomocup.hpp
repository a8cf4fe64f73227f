// The manager's side of the Gomocup protocol, as text: what to ask, and what an answer means.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "sebaris/ai/computer.hpp"

namespace sebaris::cli::gomocup {

struct Times {
    std::chrono::milliseconds turn{};
    /// For the whole game, and what is left of that. Both are none without a running clock.
    std::optional<std::chrono::milliseconds> match;
    std::optional<std::chrono::milliseconds> left;
};

/// How an engine wants the stones of `SWAP2BOARD`, in the order in which they are tried.
enum class Swap2Form : std::uint8_t {
    points,       ///< `7,7`, as the protocol says.
    with_owners,  ///< `7,7,2`, as in `BOARD`. Rapfi takes only this.
};

/// The `INFO` lines that follow `START`, and those that go ahead of each question.
std::string settings_for(Rule rule);
std::string settings_for(const Times& times);

/// Whether `SWAP2BOARD` can ask for what is due.
bool is_swap2_question(const Game& game);

/// Sets up the position on an engine that has seen no stone, and asks what to do in it.
std::string question_about(const Game& game, Swap2Form form);
/// Asks an engine whose board is `known`. None unless the opponent has just added one stone to it.
std::optional<std::string> question_after(const Game& known, const Game& game);

/// Whether a line is meant as an answer, good or bad, and is not just talk.
bool is_answer(std::string_view line);
/// What the answer asks to do, in order. None unless all of it is legal and ends the turn.
std::optional<std::vector<GameAction>> actions_in(std::string_view answer, const Game& game);

}  // namespace sebaris::cli::gomocup
