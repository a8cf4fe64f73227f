// An account's place in a club, as its export has it.
#pragma once

#include "sebaris/protocol/json.hpp"

namespace sebaris::protocol {

struct Membership {
    std::string id;
    std::string name;
    bool class_ = false;
    bool owner = false;
    std::string joined_at;
};
SEBARIS_FIELDS(Membership, (), (id, name, class_, owner, joined_at))

}  // namespace sebaris::protocol
