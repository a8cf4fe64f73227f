// An account's part in a tournament, as its export has it.
#pragma once

#include "sebaris/protocol/json.hpp"

namespace sebaris::protocol {

struct Participation {
    std::string id;
    std::string name;
    bool organiser = false;
    std::optional<std::string> joined_at;
    std::optional<int> rank;
};
SEBARIS_FIELDS(Participation, (), (id, name, organiser, joined_at, rank))

}  // namespace sebaris::protocol
