// What the use cases stand on. A server passes the real things, and a simulation its own.
#pragma once

#include "sebaris/app/background.hpp"
#include "sebaris/app/limits.hpp"
#include "sebaris/app/ports/bus.hpp"
#include "sebaris/app/ports/secrets.hpp"
#include "sebaris/app/ports/store.hpp"

namespace sebaris::app {

using domain::GameId;
using domain::PlayerId;
using domain::Refusal;

/// What a use case gives: its answer, or why not. It throws `StoreUnavailable` like the store.
template <typename T = Done>
using Answer = Task<Result<T, Refusal>>;

struct Context {
    Store& store;
    Bus& bus;
    Scheduler& scheduler;
    Secrets& secrets;
    Background& background;

    /// Three pools, so that neither logins nor replays can starve a game against the computer.
    Workers& hashers;
    Workers& engines;
    Workers& replayers;

    Limits limits;

    /// Valid until the caller next suspends.
    domain::Moment moment() const {
        return {
            .now = store.game_time(), .resumptions = store.resumptions(), .waits = limits.waits};
    }
};

}  // namespace sebaris::app
