// What the writers and the reader of progress share.
#pragma once

#include <optional>
#include <string_view>

#include "sebaris/learn/progress.hpp"

namespace sebaris::learn {

/// Seconds since 1970, up to the year 9999.
std::optional<Moment> parse_moment(std::string_view word);

}  // namespace sebaris::learn
