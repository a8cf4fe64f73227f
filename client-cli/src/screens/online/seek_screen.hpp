// Quick pairing: the wait for an opponent, and what is on offer when nobody comes.
#pragma once

#include "screens/online/pairing.hpp"

namespace sebaris::cli {

/// A seek for a slow game stands when the player leaves. Any other is cancelled.
Attempt<> pair_quickly(Client& client, Visit& visit, const protocol::Terms& terms);

}  // namespace sebaris::cli
