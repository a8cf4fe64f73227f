// What a player's command does to a match.
#pragma once

#include "sebaris/domain/clock.hpp"
#include "sebaris/domain/refusal.hpp"
#include "sebaris/rules/result.hpp"

namespace sebaris::domain {

struct Join {};

struct Place {
    std::size_t ply = 0;
    Move move = Move::pass();
    std::optional<int> takebacks;
};

// A decision's `step` is the number of decisions before it, as a move's `ply` is that of moves.

struct Choose {
    Choice choice = Choice::black;
    /// Clients that know only Swap2 send none.
    std::optional<std::size_t> step;
};

struct Declare {
    int count = 1;
    std::size_t step = 0;
};

struct Propose {
    std::vector<Point> points;
    std::size_t step = 0;
};

struct Resign {};

struct Abort {};

struct DeclineChallenge {};

struct Claim {
    /// None while the opponent is connected.
    std::optional<Instant> opponent_away_since;
};

struct Offer {
    OfferKind kind = OfferKind::draw;
    /// The id for the next game, should this meet the opponent's offer of a rematch.
    GameId next_game;
};

struct Accept {
    OfferKind kind = OfferKind::draw;
    std::optional<Seq> offer_seq;
    GameId next_game;
};

struct Decline {
    OfferKind kind = OfferKind::draw;
    std::optional<Seq> offer_seq;
};

struct Withdraw {
    OfferKind kind = OfferKind::draw;
    std::optional<Seq> offer_seq;
};

struct Attend {
    Attendance attendance = Attendance::present;
};

using Command = std::variant<Join, Place, Choose, Declare, Propose, Resign, Abort, DeclineChallenge,
                             Claim, Offer, Accept, Decline, Withdraw, Attend>;

/// The command that takes `action` in the match as it stands.
Command command_for(const Match& match, const GameAction& action);

struct Actor {
    PlayerId player{};
    /// The measured round trip of the socket that the command came by.
    Millis lag{};
};

/// No events means that the command has been carried out before.
using Decision = Result<Events, Refusal>;

/// A match whose time has run out refuses everything until the event from `expire` is applied.
Decision decide(const Match& match, Actor actor, const Command& command, const Moment& moment);

/// `expire`, with the lag credited only if it is the actor's time that is running.
std::optional<Event> expire_before(const Match& match, Actor actor, const Moment& moment);

}  // namespace sebaris::domain
