// Notices as they pass between servers: a line of ASCII words each, the first of which is its kind.
#pragma once

#include <optional>

#include "sebaris/app/ports/bus.hpp"

namespace sebaris::store {

struct Published {
    app::Topic topic;
    app::Notice notice;
};

/// With its newline. Empty for a notice that is for this server alone.
std::string line_of(const app::Topic& topic, const app::Notice& notice);

/// None for a line that this version does not know.
std::optional<Published> read_line(std::string_view line);

}  // namespace sebaris::store
