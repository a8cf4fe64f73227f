// Results, profiles and places on a board as the API shows them.
#pragma once

#include "sebaris/core/identity.hpp"
#include "sebaris/points/values.hpp"
#include "sebaris/protocol/accounts.hpp"

namespace sebaris::server::points {

protocol::Profile describe(const Account& account, const Achievements& achievements);
protocol::LeaderboardEntry describe(const BoardEntry& entry);
protocol::ExportedResult describe(const JudgedWin& judged);

}  // namespace sebaris::server::points
