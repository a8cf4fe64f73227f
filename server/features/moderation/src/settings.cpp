#include "sebaris/moderation/settings.hpp"

#include "sebaris/accounts/invite_code.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/strangers.hpp"
#include "sebaris/domain/text.hpp"

namespace sebaris::server::moderation {
namespace {

constexpr std::size_t server_name_characters = 60;
constexpr std::size_t announcement_characters = 500;

constexpr Refusal bad_server_name{422, "invalid_text",
                                  "The server's name is one line of at most 60 characters."};
constexpr Refusal bad_announcement{422, "invalid_text",
                                   "An announcement is one line of at most 500 characters."};

bool fits(const std::optional<std::string>& text, std::size_t most_characters) {
    return !text || text->empty() || domain::is_one_line(*text, most_characters);
}

Action setting_action(const std::string& key, bool is_on) {
    const std::string value = is_on ? "on" : "off";
    return {
        .text = "turned " + key + ' ' + value, .verb = "setting", .subject = key, .detail = value};
}

Action setting_action(const std::string& key, const std::string& value) {
    return {.text = value.empty() ? "cleared " + key : "set " + key + " to " + value,
            .verb = "setting",
            .subject = key,
            .detail = value};
}

Action setting_action(const std::string& key, Named auto value) {
    return setting_action(key, std::string(name_of(value)));
}

/// Gives an action for each setting that it changed.
std::vector<Action> apply_change(const protocol::SettingsChange& change, domain::Policy& policy) {
    std::vector<Action> actions;
    const auto take = [&](const char* key, auto& setting, const auto& wanted) {
        if (!wanted || *wanted == setting) return;

        setting = *wanted;
        actions.push_back(setting_action(key, setting));
    };

    take("name", policy.name, change.name);
    take("announcement", policy.announcement, change.announcement);
    if (change.registration) {
        take("registration", policy.registration,
             from_name<domain::Registration>(name_of(*change.registration)));
    }
    take("chat", policy.chat, change.chat);
    take("guests", policy.guests, change.guests);
    take("house_bots", policy.house_bots, change.house_bots);
    take("members_only", policy.members_only, change.members_only);
    if (change.tournaments_by) {
        take("tournaments_by", policy.tournaments_by,
             from_name<domain::TournamentMaker>(name_of(*change.tournaments_by)));
    }
    return actions;
}

/// Enough to tell codes apart, and too little to register with.
std::string hinted(const std::string& code) {
    return "the invitation " + code.substr(0, 3) + "...";
}

}  // namespace

Change change_settings(Context& context, Actor actor, protocol::SettingsChange change) {
    if (!fits(change.name, server_name_characters)) co_return bad_server_name;
    if (!fits(change.announcement, announcement_characters)) co_return bad_announcement;

    const Deed deed = [actor, change](Connection& db, WallTime now) -> Effect {
        domain::Policy policy = sql::hold_policy(db);
        std::vector<Action> actions = apply_change(change, policy);
        if (actions.empty()) return unchanged();

        sql::write_policy(db, policy);
        for (Action& earlier : std::span(actions).first(actions.size() - 1)) {
            earlier.at = now;
            accounts::sql::log_action(db, actor, earlier);
        }
        return std::optional(actions.back());
    };

    auto effect = co_await act(context, actor, Role::host, deed);
    if (effect) co_await accounts::announce_policy(context);
    co_return effect;
}

Invite new_invite(Context& context, int uses, std::chrono::days life) {
    return {.code = context.secrets.random_text(accounts::invite_code_length),
            .uses_left = uses,
            .expires_at = context.scheduler.wall_time() + life};
}

Change add_invite(Context& context, Actor actor, Invite invite) {
    const auto deed = [invite = std::move(invite)](Connection& db, WallTime /*now*/) {
        sql::add_invite(db, invite);

        const std::string uses = std::to_string(invite.uses_left);
        return did("invite", "made " + hinted(invite.code) + " for " + uses + " account(s)", "",
                   uses);
    };
    return act(context, std::move(actor), Role::host, deed);
}

Change revoke_invite(Context& context, Actor actor, std::string code) {
    code = accounts::invite_code(code);

    const auto deed = [code](Connection& db, WallTime /*now*/) -> Effect {
        if (!sql::remove_invite(db, code)) return refusal::bad_invite;
        return did("revoke_invite", "revoked " + hinted(code));
    };
    return act(context, std::move(actor), Role::host, deed);
}

}  // namespace sebaris::server::moderation
