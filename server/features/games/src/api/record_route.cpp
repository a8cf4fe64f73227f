// A game as a file to download.
#include "sebaris/accounts/sight.hpp"
#include "sebaris/games/archive.hpp"
#include "sebaris/games/describe.hpp"
#include "sebaris/games/record.hpp"

#include "api.hpp"

namespace sebaris::server::games {
namespace {

using records::Output;

Reply get_record(Call& call) {
    QueryReader query(call.request);
    const Output output = query.choice("format", Output::sgf);
    if (query.failure()) co_return bad_request(*query.failure());

    const auto viewer = co_await accounts::viewer_of(call);
    const auto game = co_await read_game(call.context, call.parameter("id"), call.protocol, viewer);
    if (!game) co_return game.error();

    const protocol::GameState state = describe(game->at(call.context.moment()));
    const records::Record record = record_of(state);
    co_return download({&record, 1}, output, state.game);
}

}  // namespace

void install_record_route(Registry& registry) {
    registry.route("GET", "/api/v1/games/{id}/record", Access::open, get_record);
}

}  // namespace sebaris::server::games
