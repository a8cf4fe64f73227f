// Reading games and the lobby.
#include "describe.hpp"
#include "router.hpp"

namespace sebaris::api {
namespace {

Reply get_game(Call& call) {
    const auto game = co_await call.app.archive.game(call.argument);
    if (!game) co_return problem(game.error());
    co_return answer(describe(game->at(call.app.context.moment())));
}

Reply get_games_of_player(Call& call) {
    Query query(call.request);
    const int limit = query.limit();
    const auto cursor = query.cursor(1);
    if (query.failure()) co_return bad_request(*query.failure());

    const auto before = cursor.empty() ? std::nullopt : std::optional(cursor.front());
    const auto page = co_await call.app.archive.games_of(call.argument, before, limit);
    if (!page) co_return problem(page.error());

    protocol::GamePage shown{.games = describe(page->games, call.app.context.moment())};
    if (page->next) shown.next = cursor_of({*page->next});
    co_return answer(shown);
}

Reply get_lobby(Call& call) {
    const auto lobby = co_await call.app.lobby.snapshot();
    co_return answer(describe(lobby));
}

}  // namespace

std::span<const Route> game_routes() {
    static constexpr auto routes = std::to_array<Route>({
        {"GET", "/api/v1/games/*", Access::open, get_game},
        {"GET", "/api/v1/players/*/games", Access::open, get_games_of_player},
        {"GET", "/api/v1/lobby", Access::open, get_lobby},
    });
    return routes;
}

}  // namespace sebaris::api
