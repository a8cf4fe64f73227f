// The clock that game time is measured by while it runs.
#pragma once

#include "sebaris/core/units.hpp"

namespace sebaris::server::store {

inline Millis steady_time() {
    return std::chrono::floor<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

}  // namespace sebaris::server::store
