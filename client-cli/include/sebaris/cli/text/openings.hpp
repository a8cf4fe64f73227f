// An opening in the player's words: its name, what is due, what was done, and what is refused.
#pragma once

#include <span>

#include "sebaris/cli/failure.hpp"
#include "sebaris/rules/game.hpp"
#include "sebaris/rules/named_openings.hpp"

namespace sebaris::cli {

/// `g8 g9 j8`.
std::string listed(std::span<const Point> points);

/// Fails if the opening does not go with the rule.
Attempt<> check_variant(const Variant& variant);

/// `Kagetsu`.
std::string label(const NamedOpening& opening);
/// `Opening: Kagetsu (D4)`. Empty unless a game of Renju began with one of the 26.
std::string name_opening(const Game& game);

/// What `actor`, the player who must act, has to do in the opening. None once it is over.
/// `drafted` points of a proposal have been chosen so far.
std::optional<std::string> opening_task(const Game& game, const std::string& actor,
                                        std::size_t drafted);
/// The same for those who wait, where the opening has words for it.
std::optional<std::string> opening_wait(const Game& game, const std::string& actor);

std::string describe_move(const std::string& actor, Move move);
std::string describe_answer(const std::string& actor, const Answer& answer);
/// Whether the board shows all that there is to say of it.
bool is_plain_stone(const Answer& answer);

/// Why `point` cannot be proposed together with `others`, if it cannot.
std::optional<std::string> objection_to_fifth(const Game& game, std::span<const Point> others,
                                              Point point);
/// Why the opening refuses `action`. None if the objection is not the opening's own.
std::optional<std::string> explain_in_opening(Illegal objection, const Game& game,
                                              const GameAction& action);

}  // namespace sebaris::cli
