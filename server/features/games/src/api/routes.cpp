// Reading games over REST.
#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/sight.hpp"
#include "sebaris/games/archive.hpp"
#include "sebaris/games/describe.hpp"
#include "sebaris/games/sql/lists.hpp"
#include "sebaris/protocol/version.hpp"

#include "api.hpp"

namespace sebaris::server::games {
namespace {

Reply get_game(Call& call) {
    const auto viewer = co_await accounts::viewer_of(call);
    const auto game = co_await read_game(call.context, call.parameter("id"), call.protocol, viewer);
    if (!game) co_return game.error();
    co_return answer(describe(game->at(call.context.moment())));
}

/// `query` has been read for the filter.
Reply page_of_games(Call& call, QueryReader& query, PlayerId player, sql::GameFilter filter,
                    int version) {
    Context& context = call.context;
    const Paging paging = query.paging();
    if (query.failure()) co_return bad_request(*query.failure());

    const auto list =
        co_await context.database.read(sql::games_of, player, filter, paging.last, paging.limit);
    const auto games = co_await read_listed_games(context, list.games, version);

    protocol::GamePage shown{.games = describe(games, context.moment())};
    if (list.next) shown.next = cursor_of(std::array{*list.next});
    co_return answer(shown);
}

Reply get_games_of_player(Call& call) {
    const auto viewer = co_await accounts::viewer_of(call);
    const auto account =
        co_await accounts::account_seen(call.context, viewer, call.parameter("name"));
    if (!account) co_return account.error();

    QueryReader query(call.request);
    sql::GameFilter filter{.rule = query.choice<Rule>("rule"),
                           .rated = query.flag("rated"),
                           .fate = query.choice<sql::Fate>("result"),
                           .seen_by = viewer};
    if (const auto name = query.text("opponent")) {
        const auto opponent = co_await accounts::account_seen(call.context, viewer, *name);
        if (!opponent) co_return opponent.error();
        filter.opponent = opponent->id;
    }
    co_return co_await page_of_games(call, query, account->id, filter, call.protocol);
}

/// No client of the first protocol knows this route, so it leaves nothing out.
Reply get_own_games(Call& call) {
    QueryReader query(call.request);
    sql::GameFilter filter;
    if (const auto status = query.text("status")) {
        filter.unfinished = status == "playing";
        if (status != "playing" && status != "ended") {
            co_return bad_request(R"("status" must be playing or ended)");
        }
    }
    co_return co_await page_of_games(call, query, call.identity->account.id, filter,
                                     protocol::current_version);
}

Reply get_versus(Call& call) {
    const auto viewer = co_await accounts::viewer_of(call);
    const auto player =
        co_await accounts::account_seen(call.context, viewer, call.parameter("name"));
    if (!player) co_return player.error();
    const auto other =
        co_await accounts::account_seen(call.context, viewer, call.parameter("other"));
    if (!other) co_return other.error();

    const auto score = co_await call.context.database.read(sql::score_of, player->id, other->id);
    co_return answer(protocol::Versus{score.wins, score.losses, score.draws});
}

/// An export leaves out no game, however old the client is.
Task<> export_games(Context& context, accounts::Exporting& page) {
    using accounts::Exporting;

    std::optional<std::int64_t> before;
    if (!page.from.empty()) before = page.from[Exporting::games];

    const sql::GameFilter all;
    const auto list = co_await context.database.read(sql::games_of, page.account.id, all, before,
                                                     Exporting::page_length);
    const auto games = co_await read_listed_games(context, list.games, protocol::current_version);

    page.data.games = describe(games, context.moment());
    // No game began before 0, so a finished list stays so while others go on.
    page.next[Exporting::games] = list.next.value_or(0);
    if (list.next) page.has_more = true;
}

}  // namespace

void install_routes(Registry& registry) {
    registry.route("GET", "/api/v1/games/{id}", Access::open, get_game);
    registry.route("GET", "/api/v1/players/{name}/games", Access::open, get_games_of_player);
    registry.route("GET", "/api/v1/players/{name}/versus/{other}", Access::open, get_versus);
    registry.route("GET", "/api/v1/me/games", Access::login, get_own_games);
    registry.listeners.add(export_games);
}

}  // namespace sebaris::server::games
