#include "routes.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/logins.hpp"
#include "sebaris/games/describe.hpp"
#include "sebaris/games/protocol_gate.hpp"
#include "sebaris/games/refusals.hpp"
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

enum class BoardKind : std::uint8_t { points, rating };

Names names_of(BoardKind /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"points", "rating"});
    return names;
}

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

Reply get_result(Call& call) {
    const auto verdict =
        co_await call.context.database.read(sql::find_verdict, call.parameter("id"));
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
    profile.role = name_of(account.role);
    profile.pupil = account.pupil;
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
    const auto account = co_await accounts::account_named(call.context, call.parameter("name"));
    if (!account) co_return account.error();

    const auto profile = co_await profile_of(call.context, *account, call.protocol);
    co_return answer(profile);
}

Reply get_rating_history(Call& call) {
    constexpr int most_ratings = 500;
    QueryReader query(call.request);
    const Rule rule = query.choice("rule", Rule::freestyle);
    if (query.failure()) co_return bad_request(*query.failure());

    const auto account = co_await accounts::account_named(call.context, call.parameter("name"));
    if (!account) co_return account.error();
    const auto history =
        co_await call.context.database.read(sql::rating_history, account->id, rule, most_ratings);

    protocol::RatingHistory shown;
    for (const auto& [at, rating] : history) {
        shown.ratings.push_back({text_of(at), rating});
    }
    co_return answer(shown);
}

protocol::Leaderboard leaderboard_of(const BoardPage& page, BoardKind kind) {
    protocol::Leaderboard shown;
    for (const BoardEntry& entry : page.entries) {
        shown.entries.push_back(describe(entry));
        if (kind != BoardKind::rating) continue;

        shown.entries.back().rating = static_cast<int>(entry.score);
        shown.entries.back().provisional = entry.provisional;
    }
    if (const auto& next = page.next) {
        shown.next = cursor_of(
            std::array{next->score, next->reached, static_cast<std::int64_t>(next->player)});
    }
    return shown;
}

Reply get_leaderboard(Call& call) {
    QueryReader query(call.request);
    const BoardKind kind = query.choice("board", BoardKind::points);
    const auto period = query.choice("period", domain::Period::all);
    const RatingBoard ratings{.rule = query.choice("rule", Rule::freestyle),
                              .of_bots = query.flag("bots").value_or(false),
                              .with_provisional = query.flag("provisional").value_or(false)};
    const auto cursor = query.cursor(3);
    BoardQuery wanted{.board = ratings, .limit = query.limit()};
    if (query.failure()) co_return bad_request(*query.failure());

    if (kind == BoardKind::points) {
        if (ratings.of_bots) co_return bad_request(R"("bots" have only a rating board)");
        wanted.board = PointsBoard{domain::period_at(period, call.context.scheduler.wall_time())};
    } else if (period != domain::Period::all) {
        co_return bad_request(R"("period" must be all on the rating board)");
    }

    if (!cursor.empty()) {
        wanted.from = BoardPlace{cursor[0], cursor[1], PlayerId{cursor[2]}};
    } else if (const auto around = query.text("around")) {
        const auto account = co_await accounts::account_named(call.context, *around);
        if (!account) co_return account.error();
        wanted.from = account->id;
    }

    const auto page = co_await call.context.database.read(sql::board_page, wanted);
    co_return answer(leaderboard_of(page, kind));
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
