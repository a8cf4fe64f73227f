// Open requests for a game with anyone, and the pairing of them.
#pragma once

#include "sebaris/app/host.hpp"

namespace sebaris::app {

class Seeks {
public:
    Seeks(const Context& context, Host& host)
        : context_(context), host_(host), passes_(context.scheduler) {}

    Answer<domain::SeekId> add(Account seeker, domain::Terms terms, std::optional<std::string> key);

    /// With neither an id nor terms, all of the player's.
    Task<> withdraw(PlayerId player, std::optional<domain::SeekId> id,
                    std::optional<domain::Terms> terms);

    Answer<GameId> accept(Account player, domain::SeekId id);

    /// Begins a game for each two seeks that suit each other by now.
    Task<> pair_up();

private:
    domain::Created seat_by_lot(const domain::Terms& terms, PlayerId one, PlayerId other) const;

    const Context& context_;
    Host& host_;
    Turnstile passes_;
    bool pass_is_queued_ = false;
};

}  // namespace sebaris::app
