// How a house bot behaves at a game: its moves, its pace and its answers to offers.
#pragma once

#include "sebaris/games/live_game.hpp"

namespace sebaris::server::games {

/// Answers the offer that stands, or else moves. False if it could not, which leaves it to the
/// game's deadline to ask again.
Task<bool> act_as_house_bot(Context& context, LiveGame& game);

}  // namespace sebaris::server::games
