// The jobs of every server, whatever its features: keeping game time, and pruning.
#pragma once

#include "sebaris/core/context.hpp"

namespace sebaris::server {

/// For listeners: game time runs again after an outage, through which clients counted down.
struct TimeResumed {};

class Heartbeat final : public Service {
public:
    explicit Heartbeat(Context& context) : context_(context) {}

    Task<> beat();

    /// Whether the last beat reached the store, and the next is not long overdue.
    bool is_steady() const { return reached_store_ && !context_.database.is_stalled(); }

private:
    Context& context_;
    std::optional<Instant> last_resumption_;
    bool reached_store_ = true;
};

void install_upkeep(Registry& registry);

}  // namespace sebaris::server
