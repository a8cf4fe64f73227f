// What one socket is told of games. A server turns it into messages, and the simulation checks it.
#pragma once

#include "sebaris/domain/clock.hpp"
#include "sebaris/games/card.hpp"
#include "sebaris/games/events.hpp"

namespace sebaris::server::games {

/// A game at one point of its log. Valid only during the call that is given it.
struct GameView {
    const GameId& id;
    const domain::Match& match;
    /// Today's, even when `match` is an earlier one.
    const GameCard& card;
    domain::Moment moment;
};

/// A copy of a game as it stood.
struct GameSnapshot {
    GameId id;
    domain::Match match;
    GameCard card;

    GameView at(const domain::Moment& moment) const { return {id, match, card, moment}; }
};

/// None of these calls may call back into the use cases.
class Audience {
public:
    virtual ~Audience() = default;

    virtual void on_state(const GameView& game) = 0;
    /// `game` is as `event` left it.
    virtual void on_event(const GameView& game, const domain::Event& event) = 0;
    virtual void on_clock(const GameView& game) = 0;
    virtual void on_started(const GameId& game) = 0;
    /// `claim_in` is none when the player is back.
    virtual void on_presence(const GameId& game, Color color, std::optional<Millis> claim_in) = 0;
    virtual void on_chat(const GameId& game, const notice::Chat& chat) = 0;
    virtual void on_challenge(const GameView& game) = 0;
    virtual void on_challenge_ended(const GameId& game) = 0;
};

}  // namespace sebaris::server::games
