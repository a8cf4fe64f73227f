// The messages that keep players from troubling each other.
#pragma once

#include "sebaris/protocol/json.hpp"

namespace sebaris::protocol {

struct Blocks {
    std::vector<std::string> names;
};
SEBARIS_FIELDS(Blocks, (), (names))

}  // namespace sebaris::protocol
