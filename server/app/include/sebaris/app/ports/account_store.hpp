// Where accounts, their tokens and their blocks are kept.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sebaris/app/task.hpp"
#include "sebaris/domain/ids.hpp"
#include "sebaris/domain/refusal.hpp"
#include "sebaris/rules/result.hpp"

namespace sebaris::app {

struct NewAccount {
    std::string name;
    /// Empty for a guest.
    std::string password_hash;
    bool bot = false;
    domain::WallTime created_at;

    bool is_guest() const { return password_hash.empty(); }
};

struct Account : NewAccount {
    domain::PlayerId id{};
    bool banned = false;
};

enum class TokenKind : std::uint8_t { login, personal };

struct TokenRecord {
    std::string id;
    /// In hexadecimal. The token itself is never stored.
    std::string hash;
    TokenKind kind = TokenKind::login;
    std::string label;
    domain::WallTime created_at;
    /// A personal token has none.
    std::optional<domain::WallTime> expires_at;
};

/// Who is asking, and by which token.
struct Identity {
    Account account;
    TokenRecord token;
};

/// `burst` at once, and then one every `interval`.
struct Pace {
    int burst = 0;
    domain::Millis interval{};
};

/// A deleted account is found by none of these.
class AccountStore {
public:
    virtual ~AccountStore() = default;

    /// Refuses with `name_taken`, whatever the name's case, and as `objection_to_registering`
    /// unless it is a guest. Takes one use of the `invite`, if it needed one.
    virtual Task<Result<Account, domain::Refusal>> add_account(NewAccount account,
                                                               TokenRecord login,
                                                               std::string invite = {}) = 0;

    /// Turns a guest into `account`, with its games and points, which now go on the boards. The
    /// guest's token with the id of `login` becomes `login`. Refuses as `add_account`, or with
    /// `unauthorized` if the player is no guest.
    virtual Task<Result<Account, domain::Refusal>> adopt_guest(domain::PlayerId guest,
                                                               NewAccount account,
                                                               TokenRecord login,
                                                               std::string invite = {}) = 0;

    /// Why the host's policy admits no new account with this code, which may be empty.
    virtual Task<std::optional<domain::Refusal>> objection_to_registering(std::string invite,
                                                                          domain::WallTime now) = 0;

    /// Counts an attempt against an allowance that all servers share. If it has none left, gives
    /// the wait for the next instead.
    virtual Task<std::optional<domain::Millis>> take_attempt(std::string key, Pace pace) = 0;
    virtual Task<> return_attempt(std::string key, Pace pace) = 0;

    virtual Task<std::optional<Account>> find_account(domain::PlayerId player) = 0;
    /// Whatever the name's case.
    virtual Task<std::optional<Account>> find_account_named(std::string name) = 0;

    /// Also removes every login but `kept_token`. Personal tokens stay. False, with nothing
    /// changed, if that login has ended.
    virtual Task<bool> set_password(domain::PlayerId player, std::string password_hash,
                                    std::string kept_token) = 0;

    /// Also takes the player off every board.
    virtual Task<> mark_as_bot(domain::PlayerId player) = 0;

    /// Forgets the name, which becomes free, and the password, tokens, blocks, seeks, results,
    /// points and ratings. Games stay, with no name in that seat. Used keys of wins stay used.
    virtual Task<> delete_account(domain::PlayerId player) = 0;

    /// Adds nothing and gives false unless the account's password hash is still `password_hash`,
    /// and it is not banned, so that a login which races a reset or a ban does not outlive it.
    virtual Task<bool> add_token(domain::PlayerId player, std::string password_hash,
                                 TokenRecord token) = 0;
    /// Expired tokens are found too: that is for the caller to judge.
    virtual Task<std::optional<Identity>> find_token_hashed(std::string hash) = 0;
    virtual Task<std::optional<Identity>> find_token(std::string id) = 0;
    virtual Task<> extend_token(std::string id, domain::WallTime expires_at) = 0;
    /// False if the player has no such token.
    virtual Task<bool> remove_token(domain::PlayerId player, std::string id) = 0;
    /// Oldest first.
    virtual Task<std::vector<TokenRecord>> personal_tokens(domain::PlayerId player) = 0;

    virtual Task<> set_blocked(domain::PlayerId player, domain::PlayerId other, bool blocked) = 0;
    /// The names that the player has blocked, in order.
    virtual Task<std::vector<std::string>> blocked_names(domain::PlayerId player) = 0;
    /// Those who have blocked the player.
    virtual Task<std::vector<domain::PlayerId>> blockers_of(domain::PlayerId player) = 0;
};

}  // namespace sebaris::app
