#include "sebaris/moderation/actions.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/invite_code.hpp"
#include "sebaris/accounts/logins.hpp"
#include "sebaris/accounts/passwords.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/domain/text.hpp"
#include "sebaris/points/refusals.hpp"

namespace sebaris::server::moderation {
namespace {

constexpr std::size_t reason_characters = 300;

constexpr Refusal servers_own{403, "not_allowed",
                              "A house bot keeps its name, and has no password."};

/// Names change and are used again, so the log gives the id too.
std::string named(const Account& account) {
    return account.name + " (#" + text_of(account.id) + ')';
}

/// Enough to tell codes apart, and too little to register with.
std::string hinted(const std::string& code) {
    return "the invitation " + code.substr(0, 3) + "...";
}

std::optional<Action> done_if(bool changed, const Action& action) {
    return changed ? std::optional(action) : std::nullopt;
}

Action action(Context& context, std::string text) {
    return {.at = context.scheduler.wall_time(), .text = std::move(text)};
}

void announce(Context& context, PlayerId player) {
    context.bus.publish(player, notice::AccountChanged{});
    context.bus.publish({}, notice::ListsChanged{});
}

}  // namespace

Change rename(Context& context, std::string name, std::string new_name) {
    const auto account = co_await accounts::account_named(context, name);
    if (!account) co_return account.error();
    if (account->is_guest()) co_return refusal::account_required;
    if (is_house_bot(account->id)) co_return servers_own;
    if (!domain::is_valid_name(new_name)) co_return refusal::invalid_name;

    const Action done = action(context, "renamed " + named(*account) + " to " + new_name);
    const auto objection =
        co_await context.database.write(sql::rename, account->id, new_name, done);
    if (objection) co_return *objection;

    announce(context, account->id);
    co_return std::optional(done);
}

Change reset_password(Context& context, std::string name, std::string password) {
    const auto account = co_await accounts::account_named(context, name);
    if (!account) co_return account.error();
    if (account->is_guest()) co_return refusal::account_required;
    if (is_house_bot(account->id)) co_return servers_own;

    const auto hash = co_await accounts::hash_password(context, password);
    if (!hash) co_return hash.error();

    const Action done = action(context, "reset the password of " + named(*account));
    const bool reset =
        co_await context.database.write(sql::reset_password, account->id, *hash, done);
    if (!reset) co_return refusal::no_such_player;

    announce(context, account->id);
    co_return std::optional(done);
}

Change ban(Context& context, std::string name, std::string reason) {
    const auto account = co_await accounts::account_named(context, name);
    if (!account) co_return account.error();
    if (!reason.empty() && !domain::is_one_line(reason, reason_characters)) {
        co_return bad_reason;
    }

    const Action done =
        action(context, "banned " + named(*account) + (reason.empty() ? "" : ": " + reason));
    const bool changed = co_await context.database.write(sql::set_banned, account->id, true, done);

    // Also after a ban that was there, so that one cut short can be finished by repeating it.
    announce(context, account->id);
    accounts::Departing departing{account->id};
    co_await context.tell(departing);
    co_return done_if(changed, done);
}

Change unban(Context& context, std::string name) {
    const auto account = co_await accounts::account_named(context, name);
    if (!account) co_return account.error();

    const Action done = action(context, "unbanned " + named(*account));
    const bool changed = co_await context.database.write(sql::set_banned, account->id, false, done);
    co_return done_if(changed, done);
}

Change void_result(Context& context, domain::ResultId id) {
    const auto owner = co_await context.database.read(sql::owner_of_result, id);
    if (!owner) co_return refusal::no_such_result;

    const Action done = action(context, "voided the result " + id + " of " + named(*owner));
    const int count = co_await context.database.write(sql::void_results, owner->id, id, done);
    co_return done_if(count > 0, done);
}

Change void_points(Context& context, std::string name) {
    const auto account = co_await accounts::account_named(context, name);
    if (!account) co_return account.error();

    const Action done = action(context, "voided all points of " + named(*account));
    const int count =
        co_await context.database.write(sql::void_results, account->id, std::nullopt, done);
    co_return done_if(count > 0, done);
}

Change set_registration(Context& context, domain::Registration registration) {
    const Action done =
        action(context, "set registration to " + std::string(name_of(registration)));
    co_await context.database.write(sql::set_registration, registration, done);
    co_return std::optional(done);
}

Change set_chat(Context& context, bool allowed) {
    const Action done = action(context, allowed ? "turned chat on" : "turned chat off");
    co_await context.database.write(sql::set_chat, allowed, done);
    co_return std::optional(done);
}

Invite new_invite(Context& context, int uses, std::chrono::days life) {
    return {.code = context.secrets.random_text(accounts::invite_code_length),
            .uses_left = uses,
            .expires_at = context.scheduler.wall_time() + life};
}

Change add_invite(Context& context, Invite invite) {
    const Action done = action(context, "made " + hinted(invite.code) + " for " +
                                            std::to_string(invite.uses_left) + " account(s)");
    co_await context.database.write(sql::add_invite, invite, done);
    co_return std::optional(done);
}

Change revoke_invite(Context& context, std::string code) {
    code = accounts::invite_code(code);

    const Action done = action(context, "revoked " + hinted(code));
    const bool removed = co_await context.database.write(sql::remove_invite, code, done);
    if (!removed) co_return refusal::bad_invite;
    co_return std::optional(done);
}

}  // namespace sebaris::server::moderation
