// The routes by which moderators and hosts look after players.
#include <ranges>

#include "sebaris/accounts/logins.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/names.hpp"
#include "sebaris/moderation/actions.hpp"
#include "sebaris/moderation/replies.hpp"
#include "sebaris/moderation/sql.hpp"
#include "sebaris/points/judged_win.hpp"
#include "sebaris/points/sql/results.hpp"
#include "sebaris/protocol/admin.hpp"
#include "sebaris/protocol/recovery.hpp"

#include "routes.hpp"

namespace sebaris::server::moderation {
namespace {

protocol::ManagedPlayer describe(const sql::ListedAccount& listed, WallTime now) {
    const Account& account = listed.account;
    protocol::ManagedPlayer shown{.name = account.name,
                                  .role = account.role,
                                  .guest = account.is_guest(),
                                  .bot = account.bot,
                                  .pupil = account.pupil,
                                  .banned = account.banned,
                                  .points = listed.points,
                                  .created_at = text_of(account.created_at),
                                  .last_seen_at = text_of(listed.last_seen_at)};
    if (account.is_muted(now)) shown.muted_until = text_of(*account.muted_until);
    return shown;
}

Reply get_players(Call& call) {
    QueryReader query(call.request);
    const int limit = query.limit();
    const sql::AccountQuery wanted{.containing = query.text("search").value_or(""),
                                   .after = query.text("cursor").value_or(""),
                                   .with_guests = query.flag("guests").value_or(false),
                                   .role = query.choice<Role>("role"),
                                   .limit = limit + 1};
    if (query.failure()) co_return bad_request(*query.failure());

    const auto found = co_await call.context.database.read(sql::list_accounts, wanted);
    protocol::ManagedPlayers page;
    for (const sql::ListedAccount& each : found | std::views::take(limit)) {
        page.players.push_back(describe(each, call.context.scheduler.wall_time()));
    }
    if (std::ssize(found) > limit) page.next = page.players.back().name;
    co_return answer(page);
}

Reply get_player(Call& call) {
    const auto found =
        co_await call.context.database.read(sql::find_listed_account, call.parameter("name"));
    if (!found) co_return refusal::no_such_player;
    co_return answer(describe(*found, call.context.scheduler.wall_time()));
}

Reply delete_player(Call& call) {
    co_return no_content(
        co_await delete_account(call.context, call.identity, call.parameter("name")));
}

/// Makes a route of a change that needs only the name in its path.
template <Change (*Make)(Context&, Actor, std::string)>
Reply by_name(Call& call) {
    return reply_to(Make(call.context, call.identity, call.parameter("name")));
}

Reply post_ban(Call& call, protocol::BanRequest body) {
    return reply_to(ban(call.context, call.identity, call.parameter("name"),
                        std::move(body.reason).value_or("")));
}

Reply post_mute(Call& call, protocol::MuteRequest body) {
    constexpr std::chrono::minutes usual = std::chrono::days(1);
    constexpr std::chrono::minutes longest = std::chrono::days(365);

    const std::chrono::minutes length(body.minutes.value_or(usual.count()));
    if (length.count() < 1 || length > longest) {
        co_return bad_request(R"("minutes" must be from 1 to 525600)");
    }
    const std::string reason = body.reason.value_or("");
    co_return co_await reply_to(
        mute(call.context, call.identity, call.parameter("name"), length, reason));
}

Reply put_name(Call& call, protocol::RenameRequest body) {
    const OldName old_name = body.reserve.value_or(false) ? OldName::reserved : OldName::freed;
    return reply_to(rename(call.context, call.identity, call.parameter("name"),
                           std::move(body.name), old_name));
}

Reply put_role(Call& call, protocol::RoleRequest body) {
    return reply_to(set_role(call.context, call.identity, call.parameter("name"), body.role));
}

Reply post_reset_link(Call& call) {
    const auto link = accounts::new_ticket(call.context, accounts::TicketKind::reset_link);
    const auto issued =
        co_await issue_reset_link(call.context, call.identity, call.parameter("name"), link.record);
    if (!issued) co_return issued.error();
    co_return answer(protocol::ResetLink{link.secret, text_of(*link.record.expires_at)}, 201);
}

Reply post_password(Call& call) {
    const protocol::MadePassword made{new_password(call.context)};
    const auto reset =
        co_await reset_password(call.context, call.identity, call.parameter("name"), made.password);
    if (!reset) co_return reset.error();
    co_return answer(made, 201);
}

Reply get_results(Call& call) {
    QueryReader query(call.request);
    const Paging paging = query.paging();
    if (query.failure()) co_return bad_request(*query.failure());

    const auto account = co_await accounts::account_named(call.context, call.parameter("name"));
    if (!account) co_return account.error();

    auto wins = co_await call.context.database.read(points::sql::latest_wins_of, account->id,
                                                    paging.before(), paging.rows_to_read());
    protocol::ManagedResults page{.next = paging.cut(wins, &points::JudgedWin::number)};
    for (const points::JudgedWin& win : wins) {
        page.results.push_back(points::describe(win));
    }
    co_return answer(page);
}

Reply post_void(Call& call) {
    return reply_to(void_result(call.context, call.identity, call.parameter("id")));
}

Reply get_reserved_names(Call& call) {
    auto names = co_await call.context.database.read(accounts::sql::reserved_names);
    co_return answer(protocol::ReservedNames{std::move(names)});
}

}  // namespace

void install_player_routes(Registry& registry) {
    using enum Access;

    registry.route("GET", "/api/v1/admin/players", moderator, get_players);
    registry.route("GET", "/api/v1/admin/players/{name}", moderator, get_player);
    registry.route("POST", "/api/v1/admin/players/{name}/ban", moderator,
                   with_optional_body<protocol::BanRequest, post_ban>);
    registry.route("DELETE", "/api/v1/admin/players/{name}/ban", moderator, by_name<unban>);
    registry.route("POST", "/api/v1/admin/players/{name}/mute", moderator,
                   with_optional_body<protocol::MuteRequest, post_mute>);
    registry.route("DELETE", "/api/v1/admin/players/{name}/mute", moderator, by_name<unmute>);
    registry.route("PUT", "/api/v1/admin/players/{name}/name", moderator,
                   with_body<protocol::RenameRequest, put_name>);

    registry.route("GET", "/api/v1/admin/players/{name}/results", moderator, get_results);
    registry.route("POST", "/api/v1/admin/players/{name}/void-points", moderator,
                   by_name<void_points>);
    registry.route("POST", "/api/v1/admin/players/{name}/undo-ratings", moderator,
                   by_name<undo_ratings>);
    registry.route("POST", "/api/v1/admin/results/{id}/void", moderator, post_void);

    registry.route("GET", "/api/v1/admin/reserved-names", moderator, get_reserved_names);
    registry.route("PUT", "/api/v1/admin/reserved-names/{name}", moderator, by_name<reserve_name>);
    registry.route("DELETE", "/api/v1/admin/reserved-names/{name}", moderator,
                   by_name<release_name>);

    registry.route("DELETE", "/api/v1/admin/players/{name}", host, delete_player);
    registry.route("PUT", "/api/v1/admin/players/{name}/role", host,
                   with_body<protocol::RoleRequest, put_role>);
    registry.route("POST", "/api/v1/admin/players/{name}/reset-link", host, post_reset_link);
    registry.route("POST", "/api/v1/admin/players/{name}/password", host, post_password);
}

}  // namespace sebaris::server::moderation
