// What one transaction adds to a game.
#pragma once

#include <memory>

#include "sebaris/core/units.hpp"
#include "sebaris/domain/match.hpp"

namespace sebaris::server::games {

/// A game that has just ended, for those who settle it.
struct Ending {
    domain::Match match;
    WallTime at;
    /// The id for its award, should it earn one.
    domain::ResultId award;
    /// Whose doing it is, if the game began and was given up before it got under way.
    std::optional<Seat> spoiler;
};

/// Events to add to a game, and the game as they leave it.
struct GameWrite {
    GameId game;
    /// The log's length before these events: 0 for a new game.
    domain::Seq expected = 0;
    domain::Events events;

    /// None for a new game.
    std::optional<domain::Status> status_before;
    domain::Status status = domain::Status::waiting;
    Rule rule = Rule::freestyle;
    bool timed = false;
    bool slow = false;
    bool rated = false;
    domain::BySeat<std::optional<PlayerId>> players;
    std::optional<PlayerId> invited;
    std::optional<Instant> deadline;

    /// There with the game's last event. Shared, since every move carries this struct about.
    std::shared_ptr<const Ending> ending;
};

}  // namespace sebaris::server::games
