// The five strategy tips as lessons on the board. Their words belong to the clients.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sebaris/learn/position.hpp"

namespace sebaris::learn {

enum class Tip : std::uint8_t { centre, open_three, double_threat, attack_and_defend, better_end };
Names names_of(Tip);

/// What a step asks for, in the order of the lessons. Each is asked once.
enum class Exercise : std::uint8_t {
    // Tip::centre
    open_in_centre,  ///< The first stone, within two steps of the centre.
    stay_close,      ///< As White, next to Black's first stone.
    // Tip::open_three
    make_three,         ///< An open three from the marked two.
    make_open_four,     ///< The marked three was left alone.
    make_five,          ///< One end of the open four was blocked, too late.
    block_three,        ///< The other side's marked three.
    block_split_three,  ///< A three with a gap is open too.
    // Tip::double_threat
    make_four_three,
    make_double_three,
    // Tip::attack_and_defend
    block_with_three,  ///< Block the marked three with a stone that makes an open three.
    block_with_four,   ///< The same with a four, which keeps the turn.
    // Tip::better_end
    block_near_own,   ///< Both ends stop the marked three, but one makes two open twos.
    block_and_build,  ///< Both ends stop it, but one joins the player's own line.
};
Names names_of(Exercise);

/// One move to find. Each step has a position of its own, whose mover is the player.
struct Step {
    Exercise exercise = Exercise::open_in_centre;
    Position position;
    /// The stones that the words speak of.
    std::vector<Point> marked;
    /// Every right answer. The first is the one to show.
    std::vector<Point> accepted;

    bool accepts(Point point) const;
};

struct Lesson {
    Tip tip = Tip::centre;
    std::vector<Step> steps;
};

/// One for each tip, in order.
std::span<const Lesson> lessons();

}  // namespace sebaris::learn
