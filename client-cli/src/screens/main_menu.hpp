// The menu that `sebaris` opens with no arguments.
#pragma once

#include "client.hpp"

namespace sebaris::cli {

Attempt<> run_main_menu(Client& client);

}  // namespace sebaris::cli
