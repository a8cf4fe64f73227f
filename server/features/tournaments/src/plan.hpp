// Checks what a new tournament's maker asks for.
#pragma once

#include "sebaris/core/refusal.hpp"

#include "values.hpp"

namespace sebaris::server::tournaments {

/// All but its club, which the store must find.
Result<Plan, Refusal> plan_of(const protocol::NewTournament& asked, const Account& maker,
                              WallTime now);

/// The name as it is kept.
Result<std::string, Refusal> tournament_name(std::string_view typed);

}  // namespace sebaris::server::tournaments
