#include "sebaris/moderation/actions.hpp"

#include "sebaris/accounts/erasure.hpp"
#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/logins.hpp"
#include "sebaris/accounts/passwords.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/names.hpp"
#include "sebaris/accounts/sql/notices.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/domain/text.hpp"
#include "sebaris/moderation/sql.hpp"
#include "sebaris/points/refusals.hpp"
#include "sebaris/points/sql/oversight.hpp"
#include "sebaris/points/sql/results.hpp"

namespace sebaris::server::moderation {
namespace {

using accounts::sql::add_notice;
using accounts::sql::named;

constexpr Quota reserved_names_quota{"reserved names", 1'000};

constexpr Refusal servers_own{
    403, "not_allowed", "A house bot keeps its name, account and ratings, and has no password."};
constexpr Refusal too_many_reserved{409, "limit_reached",
                                    "Too many names are reserved. Free one first."};

/// Why the account has no name or password to change.
std::optional<Refusal> unless_registered(const Account& account) {
    if (account.is_guest()) return refusal::account_required;
    if (is_house_bot(account.id)) return servers_own;
    return std::nullopt;
}

std::string because(const std::string& reason) {
    return reason.empty() ? "" : ": " + reason;
}

Effect change_role(Connection& db, const Account& account, Role role, WallTime now) {
    const auto changed = accounts::sql::set_role(db, account.id, role);
    if (!changed) return changed.error();
    if (!*changed) return unchanged();

    const std::string word(name_of(role));
    add_notice(db, account.id, {"role_changed", now, word});
    return did("role", "made " + named(account) + " a " + word, account.name, word);
}

}  // namespace

Change ban(Context& context, Actor actor, std::string name, std::string reason) {
    const auto banned = co_await accounts::account_named(context, name);
    if (!banned) co_return banned.error();
    if (const auto refusal = objection_to_reason(reason)) co_return *refusal;

    const DeedToPlayer deed = [reason, meant = banned->id](Connection& db, const Account& account,
                                                           WallTime now) -> Effect {
        if (account.id != meant) return refusal::no_such_player;
        if (const auto refusal = accounts::sql::objection_to_losing(db, account.id))
            return *refusal;
        if (!accounts::sql::ban(db, account.id, now)) return unchanged();
        return did("ban", "banned " + named(account) + because(reason), account.name, reason);
    };
    auto effect = co_await act_on(context, actor, Role::moderator, name, deed);

    accounts::Departing departing{banned->id};
    if (effect) co_await context.tell(departing);
    co_return effect;
}

Change unban(Context& context, Actor actor, std::string name) {
    const auto deed = [](Connection& db, const Account& account, WallTime /*now*/) {
        if (!accounts::sql::unban(db, account.id)) return unchanged();
        return did("unban", "unbanned " + named(account), account.name);
    };
    return act_on(context, std::move(actor), Role::moderator, std::move(name), deed);
}

Change mute(Context& context, Actor actor, std::string name, std::chrono::minutes length,
            std::string reason) {
    const auto deed = [length, reason = std::move(reason)](Connection& db, const Account& account,
                                                           WallTime now) -> Effect {
        if (const auto refusal = objection_to_reason(reason)) return *refusal;

        const WallTime until = now + length;
        accounts::sql::mute(db, account.id, until);
        add_notice(db, account.id, {"muted", now, reason, until});
        return did("mute", "muted " + named(account) + " until " + text_of(until) + because(reason),
                   account.name, reason);
    };
    return act_on(context, std::move(actor), Role::moderator, std::move(name), deed);
}

Change unmute(Context& context, Actor actor, std::string name) {
    const auto deed = [](Connection& db, const Account& account, WallTime now) {
        if (!accounts::sql::unmute(db, account.id, now)) return unchanged();

        add_notice(db, account.id, {"unmuted", now});
        return did("unmute", "unmuted " + named(account), account.name);
    };
    return act_on(context, std::move(actor), Role::moderator, std::move(name), deed);
}

Change rename(Context& context, Actor actor, std::string name, std::string new_name,
              OldName old_name) {
    const bool reserves = old_name == OldName::reserved;
    const int most = context.limits.of(reserved_names_quota);

    const auto deed = [reserves, most, new_name = std::move(new_name)](
                          Connection& db, const Account& account, WallTime now) -> Effect {
        if (const auto refusal = unless_registered(account)) return *refusal;
        if (!domain::is_valid_name(new_name)) return refusal::invalid_name;
        if (account.name == new_name) return unchanged();
        if (reserves && accounts::sql::count_reserved_names(db) >= most) return too_many_reserved;
        if (const auto refusal = accounts::sql::rename(db, account.id, new_name)) return *refusal;

        if (reserves) accounts::sql::reserve_name(db, account.name);
        add_notice(db, account.id, {"renamed", now, new_name});
        const char* also = reserves ? ", and reserved the old name" : "";
        return did("rename", "renamed " + named(account) + " to " + new_name + also, account.name,
                   new_name);
    };
    return act_on(context, std::move(actor), Role::moderator, std::move(name), deed);
}

Change reserve_name(Context& context, Actor actor, std::string name) {
    const int most = context.limits.of(reserved_names_quota);

    const auto deed = [most, name = std::move(name)](Connection& db, WallTime /*now*/) -> Effect {
        if (!domain::is_valid_name(name)) return refusal::invalid_name;
        if (accounts::sql::count_reserved_names(db) >= most) return too_many_reserved;
        if (!accounts::sql::reserve_name(db, name)) return unchanged();
        return did("reserve_name", "reserved the name " + name, name);
    };
    return act(context, std::move(actor), Role::moderator, deed);
}

Change release_name(Context& context, Actor actor, std::string name) {
    const auto deed = [name = std::move(name)](Connection& db, WallTime /*now*/) {
        if (!accounts::sql::release_name(db, name)) return unchanged();
        return did("release_name", "freed the name " + name, name);
    };
    return act(context, std::move(actor), Role::moderator, deed);
}

Change void_result(Context& context, Actor actor, domain::ResultId id) {
    const auto owner = co_await context.database.read(sql::owner_of_result, id);
    if (!owner) co_return refusal::no_such_result;

    const DeedToPlayer deed = [id](Connection& db, const Account& account, WallTime now) {
        if (points::sql::void_wins(db, account.id, id, now) == 0) return unchanged();

        add_notice(db, account.id, {"win_voided", now, id});
        return did("void", "voided the result " + id + " of " + named(account), account.name, id);
    };
    co_return co_await act_on(context, actor, Role::moderator, owner->name, deed);
}

Change void_points(Context& context, Actor actor, std::string name) {
    const auto deed = [](Connection& db, const Account& account, WallTime now) {
        if (points::sql::void_wins(db, account.id, std::nullopt, now) == 0) return unchanged();

        add_notice(db, account.id, {"points_voided", now});
        return did("void_points", "voided all points of " + named(account), account.name);
    };
    return act_on(context, std::move(actor), Role::moderator, std::move(name), deed);
}

Change undo_ratings(Context& context, Actor actor, std::string name) {
    const auto deed = [](Connection& db, const Account& account, WallTime now) -> Effect {
        if (is_house_bot(account.id)) return servers_own;

        const int games = points::sql::undo_rated_games(db, account.id).games;
        if (games == 0) return unchanged();

        add_notice(db, account.id, {"ratings_undone", now});
        const std::string count = std::to_string(games);
        return did("undo_ratings", "undid " + count + " rated game(s) of " + named(account),
                   account.name, count);
    };
    return act_on(context, std::move(actor), Role::moderator, std::move(name), deed);
}

Change set_role(Context& context, Actor actor, std::string name, Role role) {
    if (!actor || domain::folded(name) != domain::folded(actor->account.name)) {
        const DeedToPlayer deed = [role](Connection& db, const Account& account, WallTime now) {
            return change_role(db, account, role, now);
        };
        co_return co_await act_on(context, actor, Role::host, name, deed);
    }

    const Deed step_down = [role, own = actor->account](Connection& db, WallTime now) {
        return change_role(db, own, role, now);
    };
    auto effect = co_await act(context, actor, Role::host, step_down);
    context.bus.publish(actor->account.id, notice::AccountChanged{});
    co_return effect;
}

std::string new_password(Context& context) {
    constexpr std::size_t length_for_80_bits = 16;
    return context.secrets.random_text(length_for_80_bits);
}

Change reset_password(Context& context, Actor actor, std::string name, std::string password) {
    const auto hash = co_await accounts::hash_password(context, password);
    if (!hash) co_return hash.error();

    const DeedToPlayer deed = [hash = *hash](Connection& db, const Account& account,
                                             WallTime /*now*/) -> Effect {
        if (const auto refusal = unless_registered(account)) return *refusal;

        accounts::sql::reset_password(db, account.id, hash);
        return did("reset_password", "reset the password of " + named(account), account.name);
    };
    co_return co_await act_on(context, actor, Role::host, name, deed);
}

Change issue_reset_link(Context& context, Actor actor, std::string name,
                        accounts::sql::Ticket link) {
    const auto issuer = actor ? std::optional(actor->account.id) : std::nullopt;

    const auto deed = [issuer, link = std::move(link)](Connection& db, const Account& account,
                                                       WallTime /*now*/) -> Effect {
        if (const auto refusal = unless_registered(account)) return *refusal;

        accounts::sql::issue_ticket(db, account.id, link, issuer);
        return did("reset_link", "made a reset link for " + named(account), account.name);
    };
    return act_on(context, std::move(actor), Role::host, std::move(name), deed);
}

Answer<> delete_account(Context& context, Actor actor, std::string name) {
    const auto account = co_await accounts::account_named(context, name);
    if (!account) co_return account.error();
    if (is_house_bot(account->id)) co_return servers_own;

    const Action action{.at = context.scheduler.wall_time(),
                        .text = "deleted " + named(*account),
                        .verb = "delete",
                        .subject = account->name};
    accounts::Erasure erasure{.player = account->id};
    erasure.objection = [actor, player = account->id](Connection& db) {
        return accounts::sql::objection_to_acting_on(db, actor, Role::host, player);
    };
    erasure.record = [actor, action](Connection& db) {
        accounts::sql::log_action(db, actor, action);
    };
    co_return co_await accounts::erase_account(context, erasure);
}

}  // namespace sebaris::server::moderation
