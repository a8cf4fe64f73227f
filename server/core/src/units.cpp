#include "sebaris/core/units.hpp"

#include <charconv>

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

std::optional<std::int64_t> number_in(std::string_view text) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc{} || end != text.end() || number == INT64_MIN) return std::nullopt;
    return number;
}

}  // namespace sebaris::server
