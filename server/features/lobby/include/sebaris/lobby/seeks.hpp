// Open requests for a game with anyone, and the pairing of them.
#pragma once

#include "sebaris/accounts/command_keys.hpp"
#include "sebaris/core/identity.hpp"
#include "sebaris/core/tasks/async_mutex.hpp"
#include "sebaris/domain/pairing.hpp"
#include "sebaris/games/sql/logs.hpp"
#include "sebaris/games/sql/seats.hpp"

namespace sebaris::server::lobby {

/// And as many again for slow games.
constexpr Quota open_seeks{"seeks", 8};
/// A person's games from the lobby that wait for their first moves, slow ones aside.
constexpr Quota unstarted_games{"unstarted games", 5};

class Seeks final : public Service {
public:
    explicit Seeks(Context& context) : context_(context), passes_(context.scheduler) {}

    /// `address`, here and below, is as `games::address_of` gives it.
    Answer<domain::SeekId> add(Account seeker, std::string address, domain::Terms terms,
                               std::optional<std::string> key);

    /// With neither an id nor terms, all of the player's but the slow ones.
    Task<> withdraw(PlayerId player, std::optional<domain::SeekId> id,
                    std::optional<domain::Terms> terms);

    /// `protocol` is the version that the player's client knows.
    Answer<GameId> accept(Identity asker, std::string address, domain::SeekId id, int protocol);

    /// Begins a game for each two seeks that suit each other by now.
    Task<> pair_up();
    /// Withdraws the slow seeks that nobody has taken in time.
    Task<> expire();

private:
    /// Says why the player may have no more games from the lobby.
    games::sql::Precondition admitting(const games::sql::SeatRequest& seat) const;

    /// Seats the owners of the two seeks by lot, and takes the seeks. One with no id stands for a
    /// player who accepts the other.
    Answer<GameId> begin_game(domain::BySeat<domain::Seek> seeks, games::sql::Precondition check,
                              std::optional<accounts::CommandKey> key);

    Context& context_;
    AsyncMutex passes_;
    bool pass_is_queued_ = false;
};

}  // namespace sebaris::server::lobby
