// Clearing away what nobody needs any more. Each feature prunes its own rows, in a hook.
#pragma once

#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server {

/// For hooks. One that finds `has_more` set does nothing, so each kind of row is done before the
/// next begins.
struct Pruning {
    /// What one write removes of each kind, so that moves do not wait long behind it.
    static constexpr int at_once = 200;

    /// The calendar's time, or less if it has leapt ahead: a wrong clock must not cost guests their
    /// points.
    WallTime date;
    Instant now;
    Millis login_life{};
    /// Set by a hook that may have left something for the next write.
    bool has_more = false;
};

/// Runs a statement that changes at most `Pruning::at_once` rows, which is its last parameter.
/// Gives whether there may be more.
template <typename... Arguments>
bool change_some(Connection& db, Sql sql, const Arguments&... arguments) {
    const std::array values{value_of(arguments)..., value_of(Pruning::at_once)};
    return db.run(sql, values, nullptr) == Pruning::at_once;
}

/// Gives whether there may be more.
bool prune_some(Connection& db, WallTime wall_time, Instant now, Millis login_life);

}  // namespace sebaris::server
