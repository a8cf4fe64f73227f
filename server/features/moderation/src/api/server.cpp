// The routes of the host's settings, invitations, log and backups.

#include "sebaris/accounts/passwords.hpp"
#include "sebaris/accounts/sql/admission.hpp"
#include "sebaris/core/backups.hpp"
#include "sebaris/moderation/replies.hpp"
#include "sebaris/moderation/settings.hpp"
#include "sebaris/protocol/recovery.hpp"

#include "routes.hpp"

namespace sebaris::server::moderation {
namespace {

Reply get_settings(Call& call) {
    const auto policy = co_await call.context.database.read(accounts::sql::read_policy);
    const auto registration = from_name<protocol::RegistrationPolicy>(name_of(policy.registration));
    const auto makers = from_name<protocol::TournamentMaker>(name_of(policy.tournaments_by));

    const protocol::ServerSettings shown{.name = policy.name,
                                         .announcement = policy.announcement,
                                         .registration = registration.value(),
                                         .chat = policy.chat,
                                         .guests = policy.guests,
                                         .house_bots = policy.house_bots,
                                         .members_only = policy.members_only,
                                         .house_bots_available = call.context.settings.house_bots,
                                         .tournaments_by = makers.value()};
    co_return answer(shown);
}

Reply put_settings(Call& call, protocol::SettingsChange body) {
    const auto changed = co_await change_settings(call.context, call.identity, body);
    if (!changed) co_return changed.error();
    co_return co_await get_settings(call);
}

protocol::Invite describe(const Invite& invite) {
    return {invite.code, invite.uses_left, text_of(invite.expires_at)};
}

Reply get_invites(Call& call) {
    const auto found =
        co_await call.context.database.read(sql::invites, call.context.scheduler.wall_time());

    protocol::Invites shown;
    for (const Invite& each : found) {
        shown.invites.push_back(describe(each));
    }
    co_return answer(shown);
}

Reply post_invite(Call& call, protocol::InviteRequest body) {
    const int uses = body.uses.value_or(1);
    const int days = body.days.value_or(14);
    if (uses < 1 || uses > 1'000'000) co_return bad_request(R"("uses" must be from 1 to 1000000)");
    if (days < 1 || days > 3'650) co_return bad_request(R"("days" must be from 1 to 3650)");

    const Invite invite = new_invite(call.context, uses, std::chrono::days(days));
    const auto added = co_await add_invite(call.context, call.identity, invite);
    if (!added) co_return added.error();
    co_return answer(describe(invite), 201);
}

Reply delete_invite(Call& call) {
    return reply_to(revoke_invite(call.context, call.identity, call.parameter("code")));
}

Reply get_log(Call& call) {
    QueryReader query(call.request);
    const Paging paging = query.paging();
    if (query.failure()) co_return bad_request(*query.failure());

    auto found = co_await call.context.database.read(accounts::sql::actions, paging.before(),
                                                     paging.rows_to_read());

    protocol::ActionLog page{.next = paging.cut(found, &accounts::sql::LoggedAction::number)};
    for (const accounts::sql::LoggedAction& each : found) {
        page.actions.push_back(
            {text_of(each.at), each.actor, each.verb, each.subject, each.detail, each.text});
    }
    co_return answer(page);
}

/// Like `sebaris-20261225T053000Z.db`.
std::string backup_name(WallTime now) {
    std::string time = text_of(now);
    std::erase_if(time, [](char c) { return c == '-' || c == ':'; });
    return "sebaris-" + time + ".db";
}

Reply post_backup(Call& call, protocol::Confirmation body) {
    Context& context = call.context;
    const auto confirmed = co_await accounts::confirm_password(call, body.password);
    if (!confirmed) co_return confirmed.error();
    if (context.settings.backups == nullptr) co_return refusal::use_pg_dump;

    auto bytes = co_await context.settings.backups->make();
    if (!bytes) co_return bytes.error();

    // Afterwards, so that it is not handed to someone who lost the role meanwhile.
    const Deed record = [](Connection& /*db*/, WallTime /*now*/) {
        return did("backup", "downloaded a backup");
    };
    const auto recorded = co_await act(context, call.identity, Role::host, record);
    if (!recorded) co_return recorded.error();

    const std::string name = backup_name(context.scheduler.wall_time());
    net::Response response{.body = *std::move(bytes)};
    response.headers = {{"Content-Type", "application/vnd.sqlite3"},
                        {"Content-Disposition", "attachment; filename=\"" + name + '"'}};
    co_return response;
}

}  // namespace

void install_server_routes(Registry& registry) {
    using enum Access;

    registry.route("GET", "/api/v1/admin/settings", host, get_settings);
    registry.route("PUT", "/api/v1/admin/settings", host,
                   with_body<protocol::SettingsChange, put_settings>);

    registry.route("GET", "/api/v1/admin/invites", host, get_invites);
    registry.route("POST", "/api/v1/admin/invites", host,
                   with_optional_body<protocol::InviteRequest, post_invite>);
    registry.route("DELETE", "/api/v1/admin/invites/{code}", host, delete_invite);

    registry.route("GET", "/api/v1/admin/log", host, get_log);
    registry.route("POST", "/api/v1/admin/backup", host,
                   with_body<protocol::Confirmation, post_backup>);
}

}  // namespace sebaris::server::moderation
