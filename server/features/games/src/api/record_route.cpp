// A game as a file to download.
#include <cctype>

#include "sebaris/accounts/sight.hpp"
#include "sebaris/games/archive.hpp"
#include "sebaris/games/describe.hpp"
#include "sebaris/records/write.hpp"

#include "api.hpp"

namespace sebaris::server::games {
namespace {

using records::Output;

records::Record record_of(const protocol::GameState& state) {
    records::Record record{.rule = state.rule,
                           .opening = state.opening,
                           .moves = state.moves,
                           .black = state.black.value_or(""),
                           .white = state.white.value_or(""),
                           .date = state.created_at.substr(0, state.created_at.find('T'))};

    if (state.result && state.result->winner) {
        record.verdict = records::win_for(*state.result->winner);
    } else if (state.result && state.result->reason != name_of(domain::EndReason::aborted)) {
        record.verdict = records::Verdict::draw;
    }
    return record;
}

std::string media_type_of(Output output) {
    if (output == Output::sgf) return "application/x-go-sgf; charset=utf-8";
    if (output == Output::rif) return "application/xml; charset=utf-8";
    return "text/plain; charset=utf-8";
}

/// No player's text goes into it, and only the letters and digits of the id.
std::string file_name_of(std::string game, Output output) {
    std::erase_if(game, [](unsigned char c) { return std::isalnum(c) == 0; });
    return "sebaris-" + game + '.' + std::string(output == Output::moves ? "txt" : name_of(output));
}

Reply get_record(Call& call) {
    QueryReader query(call.request);
    const Output output = query.choice("format", Output::sgf);
    if (query.failure()) co_return bad_request(*query.failure());

    const auto viewer = co_await accounts::viewer_of(call);
    const auto game = co_await read_game(call.context, call.parameter("id"), call.protocol, viewer);
    if (!game) co_return game.error();

    const protocol::GameState state = describe(game->at(call.context.moment()));
    const records::Record record = record_of(state);

    net::Response response{.body = records::write({&record, 1}, output)};
    response.headers.push_back({"Content-Type", media_type_of(output)});
    response.headers.push_back({"Content-Disposition", "attachment; filename=\"" +
                                                           file_name_of(state.game, output) + '"'});
    co_return response;
}

}  // namespace

void install_record_route(Registry& registry) {
    registry.route("GET", "/api/v1/games/{id}/record", Access::open, get_record);
}

}  // namespace sebaris::server::games
