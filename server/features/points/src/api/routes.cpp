#include "routes.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/sight.hpp"
#include "sebaris/games/describe.hpp"
#include "sebaris/games/protocol_gate.hpp"
#include "sebaris/games/refusals.hpp"
#include "sebaris/points/leaderboard.hpp"
#include "sebaris/points/refusals.hpp"
#include "sebaris/points/results.hpp"
#include "sebaris/points/sql/profiles.hpp"
#include "sebaris/points/sql/ratings.hpp"
#include "sebaris/points/sql/results.hpp"
#include "sebaris/protocol/version.hpp"
#include "sebaris/rules/notation.hpp"

#include "describe.hpp"

namespace sebaris::server::points {
namespace {

/// For an account.
constexpr Rate result_rate{"results", 500, std::chrono::seconds(1)};

Reply post_result(Call& call, protocol::Win body) {
    const PlayerId player = call.identity->account.id;
    if (const auto refusal = call.context.rates.take(result_rate, player)) co_return *refusal;

    domain::Win win{
        .edition = body.edition, .level = body.level, .color = body.color, .seed = body.seed};
    for (const std::string& text : body.moves) {
        const auto move = parse_move(text);
        if (!move) co_return worded(domain::Refusal::illegal_game);
        win.moves.push_back(*move);
    }

    const auto receipt =
        co_await call.context.service<Results>().submit(player, win, call.request.client.network);
    if (!receipt) co_return receipt.error();
    co_return answer(games::describe(receipt->verdict), receipt->is_new ? 202 : 200);
}

std::optional<Verdict> verdict_seen(Connection& db, const domain::ResultId& id,
                                    const accounts::Viewer& viewer) {
    const auto owner = sql::owner_of_result(db, id);
    if (!owner || !accounts::sql::is_seen_by(db, *owner, viewer)) return std::nullopt;
    return sql::find_verdict(db, id);
}

Reply get_result(Call& call) {
    const auto viewer = co_await accounts::viewer_of(call);
    const auto verdict =
        co_await call.context.database.read(verdict_seen, call.parameter("id"), viewer);
    if (!verdict) co_return refusal::no_such_result;
    co_return answer(games::describe(*verdict));
}

/// Leaves out the ratings under rules that a client of this version does not know.
Task<protocol::Profile> profile_of(Context& context, const Account& account, int version) {
    auto achievements = co_await context.database.read(sql::achievements_of, account.id);

    const auto& gate = context.service<games::ProtocolGate>();
    std::erase_if(achievements.ratings, [&](const RuleRating& each) {
        return !gate.admits(version, {.rule = each.rule});
    });
    co_return describe(account, achievements);
}

Task<protocol::Profile> own_profile_of(Context& context, const Account& account, int version) {
    auto profile = co_await profile_of(context, account, version);
    if (account.is_muted(context.scheduler.wall_time())) {
        profile.muted_until = text_of(*account.muted_until);
    }
    co_return profile;
}

Reply get_me(Call& call) {
    const auto profile =
        co_await own_profile_of(call.context, call.identity->account, call.protocol);
    co_return answer(profile);
}

Reply get_player(Call& call) {
    const auto viewer = co_await accounts::viewer_of(call);
    const auto account =
        co_await accounts::account_seen(call.context, viewer, call.parameter("name"));
    if (!account) co_return account.error();

    const auto profile = co_await profile_of(call.context, *account, call.protocol);
    co_return answer(profile);
}

Reply get_rating_history(Call& call) {
    constexpr int most_ratings = 500;
    QueryReader query(call.request);
    const Rule rule = query.choice("rule", Rule::freestyle);
    if (query.failure()) co_return bad_request(*query.failure());

    const auto viewer = co_await accounts::viewer_of(call);
    const auto account =
        co_await accounts::account_seen(call.context, viewer, call.parameter("name"));
    if (!account) co_return account.error();
    const auto history =
        co_await call.context.database.read(sql::rating_history, account->id, rule, most_ratings);

    protocol::RatingHistory shown;
    for (const auto& [at, rating] : history) {
        shown.ratings.push_back({text_of(at), rating});
    }
    co_return answer(shown);
}

Reply get_leaderboard(Call& call) {
    return answer_leaderboard(call, std::nullopt);
}

Task<> export_points(Context& context, accounts::Exporting& page) {
    using accounts::Exporting;

    page.data.profile = co_await own_profile_of(context, page.account, protocol::current_version);

    const std::int64_t after = page.from.empty() ? 0 : page.from[Exporting::results];
    const auto wins = co_await context.database.read(sql::wins_of, page.account.id, after,
                                                     Exporting::page_length);
    for (const JudgedWin& win : wins) {
        page.data.results.push_back(describe(win));
    }

    page.next[Exporting::results] = wins.empty() ? after : wins.back().number;
    if (wins.size() == Exporting::page_length) page.has_more = true;
}

}  // namespace

void install_routes(Registry& registry) {
    using enum Access;

    registry.route("POST", "/api/v1/results", login, with_body<protocol::Win, post_result>);
    registry.route("GET", "/api/v1/results/{id}", open, get_result);
    registry.route("GET", "/api/v1/me", login, get_me);
    registry.route("GET", "/api/v1/players/{name}", open, get_player);
    registry.route("GET", "/api/v1/players/{name}/ratings", open, get_rating_history);
    registry.route("GET", "/api/v1/leaderboard", open, get_leaderboard);
    registry.listeners.add(export_points);
}

}  // namespace sebaris::server::points
