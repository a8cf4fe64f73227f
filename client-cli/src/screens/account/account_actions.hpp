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

/// The login, as the server knows it now.
Attempt<Login> account_to_sync(const Client& client);
/// Asks a person which games are the account's, or gives a pipe the guest's wins, and sends all.
Attempt<> sync_wins(Client& client, const Login& login);
/// Sends the account's wins, those that the server has lost too, and waits for each verdict.
/// Then shares its progress.
Attempt<> send_all_wins(Client& client, const Login& login);

Attempt<> change_password(Client& client);
Attempt<> become_bot(Client& client);
/// Never replaces a file.
Attempt<> export_account(Client& client, const Path& file);
Attempt<> delete_account(Client& client);

}  // namespace sebaris::cli
