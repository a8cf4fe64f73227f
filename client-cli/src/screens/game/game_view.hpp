// What local and online games share at the board: showing a position, an action and a result.
#pragma once

#include "sebaris/rules/game.hpp"

#include "console/console.hpp"

namespace sebaris::cli {

/// The position and its marks, with the seats left empty. `draft` is a proposal in the making.
BoardView view_of(const Game& game, const std::vector<Point>& draft = {});

/// Says what `actor` did. Beside a board, only what the board does not show.
void announce(Console& console, const std::string& actor, const Answer& answer);

/// How a game ended, for a player of `mine` or with none for an onlooker.
Line result_line(std::optional<Color> winner, std::string_view reason, std::optional<Color> mine);

}  // namespace sebaris::cli
