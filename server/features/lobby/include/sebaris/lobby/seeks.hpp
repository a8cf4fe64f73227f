// Open requests for a game with anyone, and the pairing of them.
#pragma once

#include "sebaris/accounts/command_keys.hpp"
#include "sebaris/core/identity.hpp"
#include "sebaris/core/tasks/async_mutex.hpp"
#include "sebaris/domain/pairing.hpp"
#include "sebaris/games/sql/seats.hpp"

namespace sebaris::server::lobby {

constexpr Quota open_seeks{"seeks", 8};

class Seeks final : public Service {
public:
    explicit Seeks(Context& context) : context_(context), passes_(context.scheduler) {}

    Answer<domain::SeekId> add(Account seeker, domain::Terms terms, std::optional<std::string> key);

    /// With neither an id nor terms, all of the player's.
    Task<> withdraw(PlayerId player, std::optional<domain::SeekId> id,
                    std::optional<domain::Terms> terms);

    /// `protocol` is the version that the player's client knows.
    Answer<GameId> accept(Account player, domain::SeekId id, int protocol);

    /// Begins a game for each two seeks that suit each other by now.
    Task<> pair_up();

private:
    /// Seats the two of `seat` by lot, in place of `seeks`.
    Answer<GameId> begin_game(const domain::Terms& terms, const games::sql::SeatRequest& seat,
                              std::vector<domain::SeekId> seeks,
                              std::optional<accounts::CommandKey> key);

    Context& context_;
    AsyncMutex passes_;
    bool pass_is_queued_ = false;
};

}  // namespace sebaris::server::lobby
