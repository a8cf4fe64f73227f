#include "sebaris/app/leaderboards.hpp"

namespace sebaris::app {

Answer<BoardPage> Leaderboards::page(BoardRequest request) {
    BoardQuery query{.limit = request.limit};
    if (const auto* period = std::get_if<domain::Period>(&request.board)) {
        query.board = PointsBoard{domain::period_at(*period, context_.scheduler.wall_time())};
    } else {
        query.board = RatingBoard{std::get<Rule>(request.board)};
    }

    if (request.after) {
        query.from = *request.after;
    } else if (request.around) {
        const auto account = co_await context_.store.accounts().find_account_named(*request.around);
        if (!account) co_return Refusal::no_such_player;
        query.from = account->id;
    }
    co_return co_await context_.store.points().board_page(query);
}

Task<Profile> Leaderboards::profile_of(Account account) {
    auto achievements = co_await context_.store.points().achievements_of(account.id);
    co_return Profile{std::move(account), std::move(achievements)};
}

Answer<Profile> Leaderboards::profile_named(std::string name) {
    const auto account = co_await context_.store.accounts().find_account_named(name);
    if (!account) co_return Refusal::no_such_player;
    co_return co_await profile_of(*account);
}

}  // namespace sebaris::app
