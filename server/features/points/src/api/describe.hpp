// Results, profiles and places on a board as the API shows them.
#pragma once

#include "sebaris/core/identity.hpp"
#include "sebaris/points/judged_win.hpp"
#include "sebaris/protocol/accounts.hpp"

namespace sebaris::server::points {

protocol::Profile describe(const Account& account, const Achievements& achievements);
protocol::LeaderboardEntry describe(const BoardEntry& entry);

}  // namespace sebaris::server::points
