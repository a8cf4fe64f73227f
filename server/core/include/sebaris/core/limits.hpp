// How much one player may hold on the server, and for how long.
#pragma once

#include <limits>
#include <map>
#include <string_view>

#include "sebaris/core/units.hpp"
#include "sebaris/domain/clock.hpp"

namespace sebaris::server {

/// The most that one player may have of something. Each feature declares its own.
struct Quota {
    std::string_view name;
    int most = 0;
};

struct Limits {
    /// False lifts every rate and every usual quota, for benchmarks.
    bool enforced = true;
    /// Quotas that differ from the usual, by their names.
    std::map<std::string_view, int> quotas;

    /// From a login's last use.
    Millis login_life = std::chrono::days(90);
    domain::Waits waits;

    int of(const Quota& quota) const {
        if (const auto changed = quotas.find(quota.name); changed != quotas.end())
            return changed->second;
        return enforced ? quota.most : std::numeric_limits<int>::max();
    }
};

}  // namespace sebaris::server
