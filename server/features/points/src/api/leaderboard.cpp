#include "sebaris/points/leaderboard.hpp"

#include "sebaris/accounts/sight.hpp"
#include "sebaris/points/sql/profiles.hpp"

#include "describe.hpp"

namespace sebaris::server::points {
namespace {

SEBARIS_ENUM(BoardKind, points, rating)
using protocol::names_of;  // NOLINT(misc-unused-using-decls): found by argument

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

}  // namespace

Reply answer_leaderboard(Call& call, std::optional<std::vector<PlayerId>> among) {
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
        const auto viewer = co_await accounts::viewer_of(call);
        const auto account = co_await accounts::account_seen(call.context, viewer, *around);
        if (!account) co_return account.error();
        wanted.from = account->id;
    }

    Database& database = call.context.database;
    auto reading = among ? database.read(sql::board_page_among, wanted, *std::move(among))
                         : database.read(sql::board_page, wanted);
    const auto page = co_await reading;
    co_return answer(leaderboard_of(page, kind));
}

}  // namespace sebaris::server::points
