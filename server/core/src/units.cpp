#include "sebaris/core/units.hpp"

#include <fmt/chrono.h>

namespace sebaris::server {

std::string text_of(WallTime time) {
    return fmt::format("{:%FT%TZ}", fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
}

}  // namespace sebaris::server
