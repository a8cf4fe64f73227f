// The computer as an opponent.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <variant>

#include "sebaris/rules/game.hpp"

namespace sebaris::ai {

/// An edition names the exact play of the three ranked levels.
constexpr int current_edition = 2;

/// Every edition that this build can play, oldest first.
std::span<const int> editions();

/// A ranked level's action is a pure function of these and the game, on every platform.
struct Computer {
    Level level = Level::normal;
    std::uint32_t seed = 0;
    int edition = current_edition;
};

/// A move, or a choice when the opening asks for one.
using Action = std::variant<Move, Choice>;

enum class NoAction : std::uint8_t {
    game_over,
    unknown_edition,
    stopped,
    unknown_variant,  ///< The rule is newer than the edition.
};

/// Asked every millisecond or so while the computer thinks. When it says true, a ranked level gives
/// up with `NoAction::stopped`, and Master plays the best move that it has found: this is how the
/// caller, who owns the clock, gives Master its time.
using ShouldStop = std::function<bool()>;

/// What the computer does for the player who must act. Safe to call from several threads.
Result<GameAction, NoAction> next_action(const Computer& computer, const Game& game,
                                         const ShouldStop& should_stop = {});

/// The same, but a declaration or a proposal is `NoAction::unknown_variant`.
Result<Action, NoAction> act(const Computer& computer, const Game& game,
                             const ShouldStop& should_stop = {});

}  // namespace sebaris::ai
