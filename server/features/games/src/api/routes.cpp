// Reading games over REST.
#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/logins.hpp"
#include "sebaris/games/archive.hpp"
#include "sebaris/games/describe.hpp"
#include "sebaris/games/sql/lists.hpp"
#include "sebaris/protocol/version.hpp"

#include "api.hpp"

namespace sebaris::server::games {
namespace {

Reply get_game(Call& call) {
    const auto game = co_await read_game(call.context, call.parameter("id"), call.protocol);
    if (!game) co_return game.error();
    co_return answer(describe(game->at(call.context.moment())));
}

Reply get_games_of_player(Call& call) {
    Context& context = call.context;
    QueryReader query(call.request);
    const int limit = query.limit();
    const auto cursor = query.cursor(1);
    if (query.failure()) co_return bad_request(*query.failure());

    const auto account = co_await accounts::account_named(context, call.parameter("name"));
    if (!account) co_return account.error();

    const auto before = cursor.empty() ? std::nullopt : std::optional(cursor.front());
    const auto list = co_await context.database.read(sql::games_of, account->id, before, limit);
    const auto games = co_await read_games(context, list.games, call.protocol);

    protocol::GamePage shown{.games = describe(games, context.moment())};
    if (list.next) shown.next = cursor_of(std::array{*list.next});
    co_return answer(shown);
}

/// An export leaves out no game, however old the client is.
Task<> export_games(Context& context, accounts::Exporting& page) {
    using accounts::Exporting;

    std::optional<std::int64_t> before;
    if (!page.from.empty()) before = page.from[Exporting::games];

    const auto list = co_await context.database.read(sql::games_of, page.account.id, before,
                                                     Exporting::page_length);
    const auto games = co_await read_games(context, list.games, protocol::current_version);

    page.data.games = describe(games, context.moment());
    // No game began before 0, so a finished list stays so while others go on.
    page.next[Exporting::games] = list.next.value_or(0);
    if (list.next) page.has_more = true;
}

}  // namespace

void install_routes(Registry& registry) {
    registry.route("GET", "/api/v1/games/{id}", Access::open, get_game);
    registry.route("GET", "/api/v1/players/{name}/games", Access::open, get_games_of_player);
    registry.listeners.add(export_games);
}

}  // namespace sebaris::server::games
