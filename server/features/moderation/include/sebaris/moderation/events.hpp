// What other features add to the host's page.
#pragma once

#include "sebaris/protocol/admin.hpp"

namespace sebaris::server::moderation {

/// For hooks, which fill in their figures. It is fired in a read.
struct Surveying {
    protocol::Overview& overview;
};

}  // namespace sebaris::server::moderation
