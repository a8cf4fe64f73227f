// The path and query of a request line.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sebaris/net/http.hpp"

namespace sebaris::net {

struct Target {
    std::vector<std::string> path;
    std::vector<Field> query;
};

/// Takes `/path?query`, or the whole URL that a client sends to what it takes for a proxy.
std::optional<Target> parse_target(std::string_view text);

}  // namespace sebaris::net
