// What a player types or clicks at the board, as the game's moves and decisions.
#pragma once

#include "sebaris/cli/failure.hpp"
#include "sebaris/rules/game.hpp"

#include "console/page.hpp"

namespace sebaris::cli {

/// The move that `input` spells, legal or not.
Attempt<Move> move_in(const Input& input);

/// Fails unless `input` spells a move or a decision, whatever the game waits for.
Attempt<> check_spelling(const Input& input);

/// The decisions and the pass that are open to the player who must act.
std::vector<Verb> action_verbs(const Game& game);

/// Keeps the points of a proposal, which may come one by one, until there are enough.
class ActionReader {
public:
    /// A legal action of the player who must act. None while a proposal lacks points.
    Attempt<std::optional<GameAction>> read(const Input& input, const Game& game);

    /// The points chosen so far. They last as long as the position does.
    std::vector<Point> draft(const Game& game) const;
    /// Drops the latest of them. False if there is none.
    bool undo(const Game& game);

private:
    Attempt<std::optional<GameAction>> propose(const Input& input, const Game& game);

    std::vector<Point> draft_;
    Game drafted_in_;
};

}  // namespace sebaris::cli
