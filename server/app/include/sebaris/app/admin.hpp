// What a server's host can do. Each change is logged in the store, and takes effect at once.
#pragma once

#include "sebaris/app/accounts.hpp"

namespace sebaris::app {

/// An answer that is an `Action` tells what was done; none means that it was so already.
class Admin {
public:
    using Change = Answer<std::optional<Action>>;

    Admin(const Context& context, Accounts& accounts) : context_(context), accounts_(accounts) {}

    Change rename(std::string name, std::string new_name);
    Change reset_password(std::string name, std::string password);
    /// The player also loses or leaves every unfinished game.
    Change ban(std::string name, std::string reason);
    Change unban(std::string name);

    Answer<std::vector<JudgedWin>> results_of(std::string name);
    Change void_result(domain::ResultId id);
    Change void_points(std::string name);

    Change set_registration(domain::Registration registration);
    Change set_chat(bool allowed);

    Invite new_invite(int uses, std::chrono::days life) const;
    Change add_invite(Invite invite);
    Change revoke_invite(std::string code);

    Task<domain::Policy> policy() { return store().policy(); }
    Task<std::vector<ListedAccount>> accounts(AccountQuery query) {
        return store().list_accounts(std::move(query));
    }
    Task<std::vector<Invite>> invites() { return store().invites(context_.scheduler.wall_time()); }
    Task<std::vector<Action>> actions(int limit) { return store().actions(limit); }
    Task<Census> census() { return store().census(); }
    const StoreLoad& load() { return context_.store.load(); }

private:
    AdminStore& store() { return context_.store.admin(); }
    Answer<Account> find(std::string name);
    Action action(std::string text) const;
    void announce(PlayerId player) const;

    const Context& context_;
    Accounts& accounts_;
};

}  // namespace sebaris::app
