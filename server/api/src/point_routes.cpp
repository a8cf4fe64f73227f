// Results, profiles and leaderboards.
#include "sebaris/rules/notation.hpp"

#include "describe.hpp"
#include "router.hpp"

namespace sebaris::api {
namespace {

enum class Board : std::uint8_t { points, rating };

Names names_of(Board /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"points", "rating"});
    return names;
}

Reply submit_result(Call& call, protocol::Win body) {
    if (const auto wait = call.backend.take(rate::results, call.identity->account)) {
        co_return rate_limited(rate::results, *wait);
    }

    domain::Win win{
        .edition = body.edition, .level = body.level, .color = body.color, .seed = body.seed};
    for (const std::string& text : body.moves) {
        const auto move = parse_move(text);
        if (!move) co_return problem(domain::Refusal::illegal_game);
        win.moves.push_back(*move);
    }

    const auto receipt = co_await call.app.results.submit(call.identity->account.id, win);
    if (!receipt) co_return problem(receipt.error());
    co_return answer(describe(receipt->verdict), receipt->is_new ? 202 : 200);
}

Reply get_result(Call& call) {
    const auto verdict = co_await call.app.results.find(call.argument);
    co_return verdict ? answer(describe(*verdict)) : problem(verdict.error());
}

Reply get_me(Call& call) {
    const auto profile = co_await call.app.leaderboards.profile_of(call.identity->account);
    co_return answer(describe(profile));
}

Reply get_player(Call& call) {
    const auto profile = co_await call.app.leaderboards.profile_named(call.argument);
    co_return profile ? answer(describe(*profile)) : problem(profile.error());
}

Result<app::BoardRequest, std::string> board_request(const net::Request& http) {
    Query query(http);
    const Board board = query.choice("board", Board::points);
    const auto period = query.choice("period", domain::Period::all);
    const Rule rule = query.choice("rule", Rule::freestyle);
    const auto cursor = query.cursor(3);

    app::BoardRequest request{
        .board = period, .limit = query.limit(), .around = query.text("around")};
    if (query.failure()) return *query.failure();

    if (!cursor.empty()) request.after = {cursor[0], cursor[1], domain::PlayerId{cursor[2]}};
    if (board == Board::rating) {
        if (period != domain::Period::all)
            return std::string(R"("period" must be all on the rating board)");
        request.board = rule;
    }
    return request;
}

Reply get_leaderboard(Call& call) {
    const auto request = board_request(call.request);
    if (!request) co_return bad_request(request.error());

    const auto page = co_await call.app.leaderboards.page(*request);
    if (!page) co_return problem(page.error());

    protocol::Leaderboard shown;
    for (const app::BoardEntry& entry : page->entries) {
        shown.entries.push_back(describe(entry));
        if (std::holds_alternative<Rule>(request->board)) {
            shown.entries.back().rating = static_cast<int>(entry.score);
        }
    }
    if (const auto& next = page->next) {
        shown.next =
            cursor_of({next->score, next->reached, static_cast<std::int64_t>(next->player)});
    }
    co_return answer(shown);
}

}  // namespace

std::span<const Route> point_routes() {
    static constexpr auto routes = std::to_array<Route>({
        {"POST", "/api/v1/results", Access::login, with_body<protocol::Win, submit_result>},
        {"GET", "/api/v1/results/*", Access::open, get_result},
        {"GET", "/api/v1/me", Access::login, get_me},
        {"GET", "/api/v1/players/*", Access::open, get_player},
        {"GET", "/api/v1/leaderboard", Access::open, get_leaderboard},
    });
    return routes;
}

}  // namespace sebaris::api
