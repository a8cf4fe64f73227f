// The games on this device that may be an account's, and the player's word on each.
#pragma once

#include "client.hpp"

namespace sebaris::cli {

/// Asks a person about each guest's win, the guest's progress, and each name that no token vouches
/// for. A pipe is told what to type. Gives whether the account has gained a game.
Attempt<bool> offer_games(Client& client, const Login& login);

/// Gives the account the guest's wins and progress that it has not declined.
Attempt<> claim_guest_wins(const Client& client, const Login& login);

/// Gives the account one guest's win, even a declined one, or marks that win as not its own.
Attempt<> answer_for_guest_win(const Client& client, const Login& login, const std::string& id,
                               bool is_own);

/// Gives the account the games that were played under a name that no token vouches for.
Attempt<> claim_name(const Client& client, const Login& login, const std::string& name);

/// Gives the account the progress that it had under another name, id or address.
Attempt<> take_progress(const Client& client, const Login& login, const Owner& former);

/// Whether a game is filed under this player at another address, which the server may have had.
bool is_own_elsewhere(const Login& login, const LocalGame& local);

}  // namespace sebaris::cli
