// The routes that clubs and classes both have.
#include "sebaris/accounts/command_keys.hpp"
#include "sebaris/accounts/invite_code.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sight.hpp"
#include "sebaris/clubs/quotas.hpp"
#include "sebaris/games/archive.hpp"
#include "sebaris/games/describe.hpp"
#include "sebaris/games/quotas.hpp"
#include "sebaris/games/sql/lists.hpp"
#include "sebaris/points/leaderboard.hpp"
#include "sebaris/protocol/version.hpp"
#include "sebaris/text/tidy.hpp"

#include "refusals.hpp"
#include "routes.hpp"
#include "sql/clubs.hpp"
#include "sql/members.hpp"

namespace sebaris::server::clubs {
namespace {

using sql::Succession;

constexpr std::size_t club_name_characters = 60;

/// For an account.
constexpr Rate new_club_rate{"new clubs", 100, std::chrono::minutes(1)};
/// For an address.
constexpr Rate wrong_code_rate{"wrong codes of clubs", 200, std::chrono::seconds(5)};

/// What becomes of the pupils of a class that is deleted.
enum class Farewell : std::uint8_t { release, erase };

Names names_of(Farewell /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"release", "delete"});
    return names;
}

std::optional<Refusal> objection_to_member(const Account& account) {
    if (account.is_guest()) return refusal::account_required;
    if (account.pupil) return refusal::pupil_in_club;
    return std::nullopt;
}

std::string new_code(Context& context) {
    return context.secrets.random_text(accounts::invite_code_length);
}

Reply post_club(Call& call, protocol::NewClub body) {
    Context& context = call.context;
    Asker asker = asker_of(call, Right::owner);
    const bool is_class = body.class_.value_or(false);
    if (is_class && !covers(asker.identity.role(), Role::teacher)) co_return refusal::lacks_role;
    if (const auto refusal = objection_to_member(asker.identity.account)) co_return *refusal;

    const std::string name = text::tidied(body.name);
    if (!domain::is_one_line(name, club_name_characters)) co_return refusal::invalid_club_name;
    const auto key = accounts::command_key(context, asker.player(), "club", body.key);
    if (!key) co_return key.error();
    if (const auto refusal = context.rates.take(new_club_rate, asker.player())) co_return *refusal;

    asker.club = context.secrets.new_id();
    const auto code = is_class ? std::nullopt : std::optional(new_code(context));
    const auto id = co_await context.database.write(sql::add_club, asker, name, code, *key);
    if (!id) co_return id.error();

    if (is_class) co_await accounts::announce_regrouping(context, asker.player());
    co_return answer(protocol::MadeClub{*id}, 201);
}

template <Right Needed>
Reply get_clubs(Call& call) {
    QueryReader query(call.request);
    const Paging paging = query.paging(quota::clubs.most, 100);
    if (query.failure()) co_return bad_request(*query.failure());

    const Asker asker = asker_of(call, Needed);
    co_return answer(co_await call.context.database.read(sql::list_clubs, asker, paging));
}

Reply post_join(Call& call, protocol::ClubCode body) {
    Database& database = call.context.database;
    const Asker asker = asker_of(call, Right::member);
    QueryReader query(call.request);
    const bool preview = query.flag("preview").value_or(false);
    if (query.failure()) co_return bad_request(*query.failure());
    if (const auto refusal = objection_to_member(asker.identity.account)) co_return *refusal;

    const std::string& address = call.request.client.network;
    if (const auto refusal = call.context.rates.take(wrong_code_rate, address)) co_return *refusal;
    const std::string code = accounts::invite_code(body.code);
    auto joining = preview ? database.read(sql::join_by_code, asker, code, true)
                           : database.write(sql::join_by_code, asker, code, false);
    const auto club = co_await joining;
    if (!club) co_return club.error();

    call.context.rates.give_back(wrong_code_rate, address);
    co_return answer(co_await database.read(sql::describe, *club, asker.identity));
}

Reply get_club(Call& call) {
    const Asker asker = asker_of(call, Right::member);
    co_return answer_or_problem(co_await call.context.database.read(sql::describe_club, asker));
}

Reply put_club(Call& call, protocol::ClubChange body) {
    if (body.name) {
        body.name = text::tidied(*body.name);
        if (!domain::is_one_line(*body.name, club_name_characters))
            co_return refusal::invalid_club_name;
    }

    const Asker asker = asker_of(call, Right::owner);
    co_return answer_or_problem(
        co_await call.context.database.write(sql::change_club, asker, body));
}

/// One at a time, since each first gives up their games. A repeat goes on where it stopped.
Answer<> erase_pupils_of(Context& context, Asker asker) {
    const protocol::PupilChoice everyone;
    const auto pupils = co_await context.database.read(sql::choose_pupils, asker, everyone);
    if (!pupils) co_return pupils.error();

    for (const Pupil& pupil : *pupils) {
        const auto erased = co_await erase_pupil(context, asker, pupil);
        if (erased || erased.error() == refusal::in_other_class) continue;
        if (erased.error() != refusal::no_such_pupil) co_return erased;
    }
    co_return Done{};
}

template <Right Needed>
Reply delete_club(Call& call) {
    Context& context = call.context;
    QueryReader query(call.request);
    const auto farewell = query.choice<Farewell>("pupils");
    if (query.failure()) co_return bad_request(*query.failure());

    const Asker asker = asker_of(call, Needed);
    if (farewell == Farewell::erase) {
        const auto erased = co_await erase_pupils_of(context, asker);
        if (!erased) co_return erased.error();
    }

    const bool release = farewell == Farewell::release;
    const auto touched = co_await context.database.write(sql::delete_club, asker, release);
    co_return no_content(co_await announce(context, touched));
}

Reply post_code(Call& call) {
    const Asker asker = asker_of(call, Right::owner);
    const protocol::ClubCode renewed{new_code(call.context)};
    const auto refusal = co_await call.context.database.write(sql::set_code, asker, renewed.code);
    if (refusal) co_return *refusal;
    co_return answer(renewed, 201);
}

Reply get_members(Call& call) {
    QueryReader query(call.request);
    const bool only_online = query.flag("online").value_or(false);
    const Paging paging = query.paging(100, 500);
    if (query.failure()) co_return bad_request(*query.failure());

    const Asker asker = asker_of(call, Right::member);
    co_return answer_or_problem(
        co_await call.context.database.read(sql::list_members, asker, only_online, paging));
}

Reply delete_member(Call& call) {
    const Asker asker = asker_of(call, Right::member);
    const auto touched =
        co_await call.context.database.write(sql::remove_member, asker, call.parameter("name"));
    co_return no_content(co_await announce(call.context, touched));
}

Reply give_club(Call& call, Right right, std::string name, Succession succession) {
    const Asker asker = asker_of(call, right);
    const auto touched =
        co_await call.context.database.write(sql::add_owner, asker, name, succession);
    co_return no_content(co_await announce(call.context, touched));
}

Reply put_owner(Call& call) {
    return give_club(call, Right::owner, call.parameter("name"), Succession::all_stay);
}

Reply post_handover(Call& call, protocol::Handover body) {
    return give_club(call, Right::owner, std::move(body.name), Succession::asker_steps_down);
}

Reply post_hosts_handover(Call& call, protocol::Handover body) {
    return give_club(call, Right::host, std::move(body.name), Succession::all_step_down);
}

Reply get_club_leaderboard(Call& call) {
    const Asker asker = asker_of(call, Right::member);
    const auto members = co_await call.context.database.read(sql::players_of, asker);
    if (!members) co_return members.error();

    const std::optional among = *members;
    co_return co_await points::answer_leaderboard(call, among);
}

Reply get_club_games(Call& call) {
    Context& context = call.context;
    QueryReader query(call.request);
    const int limit = query.limit(quota::watched_games.most, quota::watched_games.most);
    if (query.failure()) co_return bad_request(*query.failure());

    const Asker asker = asker_of(call, Right::member);
    const auto members = co_await context.database.read(sql::players_of, asker);
    if (!members) co_return members.error();

    const auto viewer = accounts::Viewer::of(call.identity);
    const auto ids = co_await context.database.read(games::sql::games_in_play_of, *members, limit);
    const auto found = co_await games::read_games(context, ids, protocol::current_version, viewer);
    co_return answer(protocol::GamePage{.games = games::describe(found, context.moment())});
}

}  // namespace

void install_club_routes(Registry& registry) {
    using enum Access;

    registry.route("POST", "/api/v1/clubs", login, with_body<protocol::NewClub, post_club>);
    registry.route("GET", "/api/v1/clubs", login, get_clubs<Right::member>);
    registry.route("POST", "/api/v1/clubs/join", login, with_body<protocol::ClubCode, post_join>);

    registry.route("GET", "/api/v1/clubs/{id}", login, get_club);
    registry.route("PUT", "/api/v1/clubs/{id}", login, with_body<protocol::ClubChange, put_club>);
    registry.route("DELETE", "/api/v1/clubs/{id}", login, delete_club<Right::owner>);
    registry.route("POST", "/api/v1/clubs/{id}/code", login, post_code);
    registry.route("GET", "/api/v1/clubs/{id}/leaderboard", login, get_club_leaderboard);
    registry.route("GET", "/api/v1/clubs/{id}/games", login, get_club_games);

    registry.route("GET", "/api/v1/clubs/{id}/members", login, get_members);
    registry.route("DELETE", "/api/v1/clubs/{id}/members/{name}", login, delete_member);
    registry.route("PUT", "/api/v1/clubs/{id}/owners/{name}", login, put_owner);
    registry.route("POST", "/api/v1/clubs/{id}/handover", login,
                   with_body<protocol::Handover, post_handover>);

    registry.route("GET", "/api/v1/admin/clubs", host, get_clubs<Right::host>);
    registry.route("DELETE", "/api/v1/admin/clubs/{id}", host, delete_club<Right::host>);
    registry.route("POST", "/api/v1/admin/clubs/{id}/handover", host,
                   with_body<protocol::Handover, post_hosts_handover>);
}

}  // namespace sebaris::server::clubs
