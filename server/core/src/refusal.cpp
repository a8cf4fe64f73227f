#include "sebaris/core/refusal.hpp"

#include <fmt/format.h>

namespace sebaris::server {

std::string Refusal::sentence() const {
    if (!wait) return std::string(message);

    const auto seconds = std::chrono::ceil<std::chrono::seconds>(*wait);
    return fmt::format("Over the limit on {}. Try again in {} s.", message, seconds.count());
}

}  // namespace sebaris::server
