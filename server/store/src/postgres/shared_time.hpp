// Game time for servers that share a database: each follows the database's clock between beats.
#pragma once

#include "postgres/nodes.hpp"

namespace sebaris::store {

struct Upsets {
    /// Game time has resumed, after an outage of the database or of another server.
    std::function<void()> on_resumed;
    std::function<void()> on_given_up;
};

class SharedTime : public Timekeeper {
public:
    /// How many servers there were at the last beat.
    virtual int nodes() const = 0;
    /// The last beat failed.
    virtual bool has_lost_touch() const = 0;
};

/// `runner` takes the chores, and must be the database's.
std::unique_ptr<SharedTime> make_shared_time(Pulse first, Runner& runner, Upsets upsets);

}  // namespace sebaris::store
