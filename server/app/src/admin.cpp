#include "sebaris/app/admin.hpp"

#include "sebaris/domain/text.hpp"

#include "invite_code.hpp"
#include "passwords.hpp"

namespace sebaris::app {
namespace {

/// Names change and are used again, so the log gives the id too.
std::string named(const Account& account) {
    return account.name + " (#" + std::to_string(static_cast<std::int64_t>(account.id)) + ')';
}

/// Enough to tell codes apart, and too little to register with.
std::string hinted(const std::string& code) {
    return "the invitation " + code.substr(0, 3) + "...";
}

std::optional<Action> done_if(bool changed, const Action& action) {
    return changed ? std::optional(action) : std::nullopt;
}

}  // namespace

Answer<Account> Admin::find(std::string name) {
    auto account = co_await context_.store.accounts().find_account_named(std::move(name));
    if (!account) co_return Refusal::no_such_player;
    co_return std::move(*account);
}

Action Admin::action(std::string text) const {
    return {.at = context_.scheduler.wall_time(), .text = std::move(text)};
}

void Admin::announce(PlayerId player) const {
    context_.bus.publish(player, notice::AccountChanged{});
    context_.bus.publish(LobbyTopic{}, notice::LobbyChanged{});
}

Admin::Change Admin::rename(std::string name, std::string new_name) {
    const auto account = co_await find(name);
    if (!account) co_return account.error();
    if (account->is_guest()) co_return Refusal::account_required;
    if (!domain::is_valid_name(new_name)) co_return Refusal::invalid_name;

    const Action done = action("renamed " + named(*account) + " to " + new_name);
    const bool renamed = co_await store().rename(account->id, new_name, done);
    if (!renamed) co_return Refusal::name_taken;

    announce(account->id);
    co_return std::optional(done);
}

Admin::Change Admin::reset_password(std::string name, std::string password) {
    const auto account = co_await find(name);
    if (!account) co_return account.error();
    if (account->is_guest()) co_return Refusal::account_required;

    const auto hash = co_await hash_password(context_, password);
    if (!hash) co_return hash.error();

    const Action done = action("reset the password of " + named(*account));
    const bool reset = co_await store().reset_password(account->id, *hash, done);
    if (!reset) co_return Refusal::no_such_player;

    announce(account->id);
    co_return std::optional(done);
}

Admin::Change Admin::ban(std::string name, std::string reason) {
    const auto account = co_await find(name);
    if (!account) co_return account.error();
    if (!reason.empty() && !domain::is_one_line(reason, Limits::chat_characters)) {
        co_return Refusal::invalid_label;
    }

    const Action done = action("banned " + named(*account) + (reason.empty() ? "" : ": " + reason));
    const bool changed = co_await store().set_banned(account->id, true, done);

    // Also after a ban that was there, so that one cut short can be finished by repeating it.
    announce(account->id);
    co_await accounts_.leave_games(account->id);
    co_return done_if(changed, done);
}

Admin::Change Admin::unban(std::string name) {
    const auto account = co_await find(name);
    if (!account) co_return account.error();

    const Action done = action("unbanned " + named(*account));
    const bool changed = co_await store().set_banned(account->id, false, done);
    co_return done_if(changed, done);
}

Answer<std::vector<JudgedWin>> Admin::results_of(std::string name) {
    const auto account = co_await find(name);
    if (!account) co_return account.error();
    co_return co_await context_.store.points().wins_of(account->id);
}

Admin::Change Admin::void_result(domain::ResultId id) {
    const auto owner = co_await store().owner_of_result(id);
    if (!owner) co_return Refusal::no_such_result;

    const Action done = action("voided the result " + id + " of " + named(*owner));
    const int count = co_await store().void_results(owner->id, id, done);
    co_return done_if(count > 0, done);
}

Admin::Change Admin::void_points(std::string name) {
    const auto account = co_await find(name);
    if (!account) co_return account.error();

    const Action done = action("voided all points of " + named(*account));
    const int count = co_await store().void_results(account->id, std::nullopt, done);
    co_return done_if(count > 0, done);
}

Admin::Change Admin::set_registration(domain::Registration registration) {
    const Action done = action("set registration to " + std::string(name_of(registration)));
    co_await store().set_registration(registration, done);
    co_return std::optional(done);
}

Admin::Change Admin::set_chat(bool allowed) {
    const Action done = action(allowed ? "turned chat on" : "turned chat off");
    co_await store().set_chat(allowed, done);
    co_return std::optional(done);
}

Invite Admin::new_invite(int uses, std::chrono::days life) const {
    return {.code = context_.secrets.random_text(invite_code_length),
            .uses_left = uses,
            .expires_at = context_.scheduler.wall_time() + life};
}

Admin::Change Admin::add_invite(Invite invite) {
    const Action done = action("made " + hinted(invite.code) + " for " +
                               std::to_string(invite.uses_left) + " account(s)");
    co_await store().add_invite(invite, done);
    co_return std::optional(done);
}

Admin::Change Admin::revoke_invite(std::string code) {
    code = invite_code(code);

    const Action done = action("revoked " + hinted(code));
    const bool removed = co_await store().remove_invite(code, done);
    if (!removed) co_return Refusal::bad_invite;
    co_return std::optional(done);
}

}  // namespace sebaris::app
