// The routes by which tournaments are found and watched.
#include <algorithm>

#include "sebaris/accounts/sight.hpp"
#include "sebaris/games/archive.hpp"
#include "sebaris/games/describe.hpp"
#include "sebaris/protocol/version.hpp"

#include "describe.hpp"
#include "limits.hpp"
#include "refusals.hpp"
#include "routes.hpp"
#include "sql/lists.hpp"

namespace sebaris::server::tournaments {
namespace {

std::int64_t cursor_or(QueryReader& query, std::int64_t start) {
    const auto cursor = query.cursor(1);
    return cursor.empty() ? start : cursor.front();
}

Reply get_tournaments(Call& call) {
    QueryReader query(call.request);
    sql::Filter filter{.status = query.choice<Status>("status"), .club = query.text("club")};
    const Paging paging = query.paging();
    if (query.failure()) co_return bad_request(*query.failure());

    const auto viewer = co_await accounts::viewer_of(call);
    if (const auto name = query.text("player")) {
        const auto account = co_await accounts::account_seen(call.context, viewer, *name);
        if (!account) co_return account.error();
        filter.player = account->id;
    }

    const Asker asker = asker_of(call);
    co_return answer(
        co_await call.context.database.read(sql::list_tournaments, asker, filter, paging));
}

Reply get_standings(Call& call) {
    QueryReader query(call.request);
    const bool with_games = query.flag("games").value_or(false);
    const int wanted = query.number("from", limit::entrants).value_or(1);
    const auto from = std::clamp<std::int64_t>(cursor_or(query, wanted), 1, limit::entrants + 1);
    const int length = query.limit(100, 200);
    if (query.failure()) co_return bad_request(*query.failure());

    const auto snapshot = co_await snapshot_for(call);
    if (!snapshot) co_return snapshot.error();

    protocol::TournamentStandings page;
    const std::int64_t last = std::ssize((*snapshot)->standings);
    for (auto place = static_cast<int>(from); place <= last && place < from + length; ++place) {
        page.entries.push_back(describe_place(**snapshot, place, with_games));
    }
    if (from + length <= last) page.next = cursor_of(std::array{from + length});
    co_return answer(page);
}

Reply get_round(Call& call) {
    QueryReader query(call.request);
    const std::int64_t last_shown = cursor_or(query, 0);
    const int length = query.limit(1'000, 1'000);
    if (query.failure()) co_return bad_request(*query.failure());

    const auto found = co_await snapshot_for(call);
    if (!found) co_return found.error();

    const Snapshot& snapshot = **found;
    const int round = call.number<int>("n");
    if (round < 1 || round > snapshot.tournament.round) co_return refusal::no_such_round;

    // Boards are numbered from 1 with no gaps.
    const auto boards = std::ranges::equal_range(snapshot.pairings, round, {}, &Pairing::round);
    const std::int64_t count = std::ssize(boards);
    const int step = snapshot.tournament.is_arena() ? -1 : 1;
    std::int64_t board = std::clamp<std::int64_t>(last_shown, 0, count + 1) + step;
    if (last_shown == 0 && step < 0) board = count;

    protocol::Pairings page;
    for (; board >= 1 && board <= count; board += step) {
        if (std::ssize(page.pairings) == length) {
            page.next = cursor_of(std::array{board - step});
            break;
        }
        page.pairings.push_back(describe(boards[board - 1], snapshot));
    }
    co_return answer(page);
}

std::vector<GameId> top_games(const Snapshot& snapshot, int most) {
    std::vector<GameId> games;
    for (const pairing::Standing& standing : snapshot.standings) {
        for (const std::size_t index : snapshot.pairings_of.at(standing.player)) {
            const auto& game = snapshot.pairings[index].game;
            if (!game || snapshot.pairings[index].result) continue;

            if (std::ranges::find(games, *game) == games.end()) games.push_back(*game);
            if (std::ssize(games) == most) return games;
        }
    }
    return games;
}

Reply get_top_boards(Call& call) {
    QueryReader query(call.request);
    const int length = query.limit(4, 20);
    if (query.failure()) co_return bad_request(*query.failure());

    const auto snapshot = co_await snapshot_for(call);
    if (!snapshot) co_return snapshot.error();

    const auto ids = top_games(**snapshot, length);
    const auto viewer = accounts::Viewer::of(call.identity);
    const auto games =
        co_await games::read_games(call.context, ids, protocol::current_version, viewer);
    co_return answer(protocol::GamePage{games::describe(games, call.context.moment())});
}

Reply get_log(Call& call) {
    QueryReader query(call.request);
    const Paging paging = query.paging();
    if (query.failure()) co_return bad_request(*query.failure());

    co_await accounts::viewer_of(call);
    const Asker asker = asker_of(call);
    const auto page = co_await call.context.database.read(sql::read_log, asker, paging);
    if (!page) co_return page.error();
    co_return answer(*page);
}

}  // namespace

void install_reading_routes(Registry& registry) {
    using enum Access;

    registry.route("GET", "/api/v1/tournaments", open, get_tournaments);
    registry.route("GET", "/api/v1/tournaments/{id}", open, get_tournament);
    registry.route("GET", "/api/v1/tournaments/{id}/standings", open, get_standings);
    registry.route("GET", "/api/v1/tournaments/{id}/rounds/{n}", open, get_round);
    registry.route("GET", "/api/v1/tournaments/{id}/games", open, get_top_boards);
    registry.route("GET", "/api/v1/tournaments/{id}/log", open, get_log);
}

}  // namespace sebaris::server::tournaments
