// A seated player's command, as the functions that decide it see it.
#pragma once

#include "sebaris/domain/decide.hpp"

namespace sebaris::domain {

struct Seated {
    const Match& match;
    Seat seat;
    Millis lag;
    const Moment& moment;

    Events event(Change change) const { return {{moment.now, std::move(change)}}; }

    Events ending(EndReason reason, std::optional<Seat> winner = std::nullopt) const {
        return event(Ended{.reason = reason, .winner = winner, .spent = time_spent(match, moment)});
    }

    bool ended_by(EndReason reason, std::optional<Seat> winner = std::nullopt) const {
        return match.end && match.end->reason == reason && match.end->winner == winner;
    }

    std::optional<Refusal> unless_playing() const {
        if (match.status == Status::waiting) return Refusal::not_started;
        if (match.status == Status::ended) return Refusal::game_over;
        return std::nullopt;
    }
};

inline Events already_done() {
    return {};
}

Decision decide_for(const Seated& player, const Offer& offer);
Decision decide_for(const Seated& player, const Accept& accept);
Decision decide_for(const Seated& player, const Decline& decline);
Decision decide_for(const Seated& player, const Withdraw& withdraw);

}  // namespace sebaris::domain
