// Whether two players may sit down to a game, in SQL.
#pragma once

#include <limits>

#include "sebaris/core/refusal.hpp"
#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::games::sql {

struct SeatRequest {
    static constexpr int any = std::numeric_limits<int>::max();

    PlayerId asker{};
    /// The opponent, if there is one yet and it is a person.
    std::optional<PlayerId> other;
    /// What the asker is told if `other` has been banned or erased, or is a pupil out of sight.
    Refusal if_gone;

    /// Of the asker's unfinished games that are slow if this one is, and otherwise of the rest.
    int most_games = any;
    bool is_slow = false;
    /// Of the challenges that wait for `other`. Past it there is still room for one from each
    /// player whose address has not sent them all.
    int most_challenges = any;
    /// The asker's, for a challenge.
    std::string address;
};

/// To rely on the answer, hold both players.
std::optional<Refusal> objection_to_seating(Connection& db, const SeatRequest& request);

}  // namespace sebaris::server::games::sql
