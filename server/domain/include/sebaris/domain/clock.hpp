// How much time the players have, and when the server must act by itself.
#pragma once

#include <span>

#include "sebaris/domain/match.hpp"

namespace sebaris::domain {

constexpr Millis max_lag_credit = std::chrono::seconds(1);

/// How long the server waits for people.
struct Waits {
    Millis invitation = std::chrono::hours(24);
    Millis challenge = std::chrono::minutes(10);
    Millis first_move = std::chrono::seconds(30);
    Millis first_move_without_clock = std::chrono::minutes(10);
    /// For a player who is away from a game by invitation that has yet to get under way.
    Millis arrival = std::chrono::minutes(10);
    Millis move_without_clock = std::chrono::days(14);
    Millis rematch = std::chrono::minutes(2);
    /// How long a player must be away before the opponent may claim the game.
    Millis claim = std::chrono::seconds(60);
    /// Free time after an outage, for a player who has not acted since.
    Millis return_grace = std::chrono::seconds(20);
    /// In a slow game. Tests shorten it.
    Millis day = std::chrono::days(1);
    /// For an invitation, a challenge, a seek or a rematch, if the game is slow.
    Millis slow_offer = std::chrono::days(7);
};

/// All that a decision may know about time.
struct Moment {
    Instant now;
    /// When game time began to run again after each recent outage, oldest first.
    std::span<const Instant> resumptions;
    Waits waits;
};

struct ClockReading {
    BySeat<Millis> left;
    std::optional<Seat> running;
    /// The running clock begins to fall after this long.
    Millis grace{};
};

/// None in a game with no clock. In a slow game, each move has its whole time afresh.
std::optional<ClockReading> read_clocks(const Match& match, const Moment& moment);

/// What an action now takes off the running clock, given the actor's network lag.
Millis time_spent(const Match& match, const Moment& moment, Millis lag = {});

/// How long the player to act has been waited for, less any grace after an outage.
Millis time_waited(const Match& match, const Moment& moment);

/// What is left of the grace of the player to act.
Millis grace_left(const Match& match, const Moment& moment);

/// How long until the game is aborted by itself. None once it is under way or over.
std::optional<Millis> time_to_abort(const Match& match, const Moment& moment);

/// When the server must next look at the game unasked: for `expire`, or for the computer.
std::optional<Instant> next_deadline(const Match& match, const Moment& moment);

/// The event that ends a game, or an offer of a rematch, whose time has run out. `lag` is that of a
/// command from the player to act that has just arrived.
std::optional<Event> expire(const Match& match, const Moment& moment, Millis lag = {});

}  // namespace sebaris::domain
