// The domain's ids and times, which all of the server uses under their short names.
#pragma once

#include <string>

#include "sebaris/domain/ids.hpp"

namespace sebaris::server {

using domain::GameId;
using domain::Instant;
using domain::Millis;
using domain::PlayerId;
using domain::WallTime;

/// In decimal.
inline std::string text_of(PlayerId player) {
    return std::to_string(static_cast<std::int64_t>(player));
}

/// RFC 3339, in UTC and to the second.
std::string text_of(WallTime time);

}  // namespace sebaris::server
