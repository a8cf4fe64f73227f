// The ladder: its rungs with the levels at their places, and the opponent to play next.
#pragma once

#include "client.hpp"

namespace sebaris::cli {

Attempt<> run_ladder_menu(Client& client);

}  // namespace sebaris::cli
