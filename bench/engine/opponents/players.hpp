// The levels, the rungs and scripted stand-ins for people, and matches between any two of them.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "sebaris/ai/computer.hpp"

namespace sebaris::ai::bench {

struct Player {
    std::string name;
    std::function<Move(const Game&, std::uint32_t seed)> move;
};

Player level_player(Level level, int edition = current_edition);
Player rung_player(int rung);

Player random_player();
/// Extends its best line, blocks fours, and notices half the open threes.
Player beginner();
/// Misses no three or four, and makes a double threat when it has one, but reads nothing ahead.
Player casual_player();

/// Plays from the empty board, half the games with each colour, and prints the result. Gives the
/// first player's score from 0 to 1, in which a draw counts half.
double play_match(const Player& first, const Player& second, int games,
                  Rule rule = Rule::freestyle);

}  // namespace sebaris::ai::bench
