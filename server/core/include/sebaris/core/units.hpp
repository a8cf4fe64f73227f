// The domain's ids and times, which all of the server uses under their short names.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sebaris/domain/ids.hpp"

namespace sebaris::server {

using domain::GameId;
using domain::Instant;
using domain::Millis;
using domain::nobody;
using domain::PlayerId;
using domain::WallTime;

/// In decimal.
inline std::string text_of(PlayerId player) {
    return std::to_string(static_cast<std::int64_t>(player));
}

/// What clients know a player by. A restored backup counts ids again from where it was made, so the
/// time keeps a later player from getting what a device has stored for an earlier one.
std::string public_id(PlayerId player, WallTime created_at);

/// RFC 3339, in UTC and to the second.
std::string text_of(WallTime time);

/// Nothing unless all of `text` is one whole number.
std::optional<std::int64_t> number_in(std::string_view text);

}  // namespace sebaris::server
