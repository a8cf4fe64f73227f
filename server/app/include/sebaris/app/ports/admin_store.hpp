// Where the host's decisions are kept: policy, invitations to register, bans and void results.
#pragma once

#include "sebaris/app/ports/account_store.hpp"
#include "sebaris/domain/policy.hpp"

namespace sebaris::app {

/// A line of the log of the host's actions.
struct Action {
    domain::WallTime at;
    std::string text;
};

/// A code with which to register, where that is by invitation.
struct Invite {
    std::string code;
    int uses_left = 1;
    domain::WallTime expires_at;
};

struct AccountQuery {
    /// A part of the name, in any case.
    std::string containing;
    /// The last name of the page before.
    std::string after;
    bool with_guests = false;
    int limit = 0;
};

struct ListedAccount {
    Account account;
    domain::WallTime last_seen_at;
    std::int64_t points = 0;
};

/// Of all servers together.
struct Census {
    std::int64_t games_in_play = 0;
    std::int64_t seeks = 0;
    std::int64_t pending_results = 0;
};

/// A change and its `Action` are one transaction. One that gives false or 0 logs nothing.
class AdminStore {
public:
    virtual ~AdminStore() = default;

    virtual Task<domain::Policy> policy() = 0;
    virtual Task<> set_registration(domain::Registration registration, Action action) = 0;
    virtual Task<> set_chat(bool allowed, Action action) = 0;

    virtual Task<> add_invite(Invite invite, Action action) = 0;
    virtual Task<bool> remove_invite(std::string code, Action action) = 0;
    /// Those that can still be used, the first to expire first.
    virtual Task<std::vector<Invite>> invites(domain::WallTime now) = 0;

    /// In the order of their names.
    virtual Task<std::vector<ListedAccount>> list_accounts(AccountQuery query) = 0;
    /// False if another account has the name, or this one is gone.
    virtual Task<bool> rename(domain::PlayerId player, std::string name, Action action) = 0;
    /// Ends all the account's logins and personal tokens.
    virtual Task<bool> reset_password(domain::PlayerId player, std::string password_hash,
                                      Action action) = 0;
    /// A ban ends the player's tokens and seeks, and takes them off the boards. Its end puts them
    /// back. False if nothing changes.
    virtual Task<bool> set_banned(domain::PlayerId player, bool banned, Action action) = 0;

    /// Voids the player's accepted and pending results: all, or the one with this id. Their keys
    /// stay used. Gives how many.
    virtual Task<int> void_results(domain::PlayerId player, std::optional<domain::ResultId> id,
                                   Action action) = 0;
    virtual Task<std::optional<Account>> owner_of_result(domain::ResultId id) = 0;

    /// The latest, oldest first.
    virtual Task<std::vector<Action>> actions(int limit) = 0;

    virtual Task<Census> census() = 0;
};

}  // namespace sebaris::app
