// The game's small vocabulary: colours, seats, rules, openings and computer levels.
#pragma once

#include <cstdint>

namespace sebaris {

enum class Color : std::uint8_t { black, white };

constexpr Color opposite(Color color) {
    return color == Color::black ? Color::white : Color::black;
}

/// A player, whichever colour they end up with. The first seat places the first stone.
enum class Seat : std::uint8_t { first, second };

constexpr Seat opposite(Seat seat) {
    return seat == Seat::first ? Seat::second : Seat::first;
}

enum class Rule : std::uint8_t {
    freestyle,  ///< Five or more in a line wins.
    standard,   ///< Exactly five wins; six is legal and wins nothing.
    renju,      ///< Black needs exactly five and has forbidden points; either side may pass.
};

/// How the first stones are placed and the colours are settled.
enum class Opening : std::uint8_t { free, swap2, taraguchi10, soosyrv8 };

/// What the player who must act has to do. All but `play` belong to an opening.
enum class Phase : std::uint8_t {
    play,
    place_three,
    choose,
    place_two,
    choose_again,
    place,
    swap,
    swap_or_propose,
    declare,
    propose,
    pick,
};

/// A decision in an opening: the chooser's own colour, or to place two more stones.
enum class Choice : std::uint8_t { black, white, place_two };

/// How well the computer plays. `master` depends on the device's speed, so it cannot be replayed.
enum class Level : std::uint8_t { easy, normal, expert, master };

/// The ranking points for beating a level.
constexpr int points_for(Level level) {
    switch (level) {
        case Level::easy: return 10;
        case Level::normal: return 30;
        case Level::expert: return 100;
        case Level::master: break;
    }
    return 0;
}

/// Whether a win over the computer can earn points: only the plain game against a ranked level.
constexpr bool earns_points(Level level, Rule rule, Opening opening) {
    return points_for(level) > 0 && rule == Rule::freestyle && opening == Opening::free;
}

}  // namespace sebaris
