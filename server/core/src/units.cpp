#include "sebaris/core/units.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

namespace sebaris::server {

std::string public_id(PlayerId player, WallTime created_at) {
    return fmt::format("{:x}-{:x}", static_cast<std::int64_t>(player),
                       created_at.time_since_epoch().count());
}

std::string text_of(WallTime time) {
    return fmt::format("{:%FT%TZ}", fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
}

}  // namespace sebaris::server
