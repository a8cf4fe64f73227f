// What a player does with an account, from a command or from the menu. Each tells of its success.
#pragma once

#include "client.hpp"

namespace sebaris::cli {

struct NewAccount {
    std::string name;
    std::optional<std::string> invite;
    bool is_bot = false;
    /// The guest who has played online from this device becomes the account.
    bool keeps_guest_games = true;
};

Attempt<> register_account(Client& client, const NewAccount& new_account);
Attempt<> log_in(Client& client, const std::string& name);
Attempt<> log_out(Client& client);

/// Gives the guest's wins to the account, sends all, and waits for each verdict.
Attempt<> sync_wins(Client& client);

Attempt<> change_password(Client& client);
Attempt<> become_bot(Client& client);
/// Never replaces a file.
Attempt<> export_account(Client& client, const Path& file);
Attempt<> delete_account(Client& client);

}  // namespace sebaris::cli
