// The menu for logging in and out, and for all that belongs to an account.
#pragma once

#include "client.hpp"

namespace sebaris::cli {

Attempt<> run_account_menu(Client& client);

}  // namespace sebaris::cli
