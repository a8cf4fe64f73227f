#include "sebaris/games/record.hpp"

#include <cctype>

#include "sebaris/domain/event.hpp"

namespace sebaris::server::games {
namespace {

std::string media_type_of(records::Output output) {
    if (output == records::Output::sgf) return "application/x-go-sgf; charset=utf-8";
    if (output == records::Output::rif) return "application/xml; charset=utf-8";
    if (output == records::Output::renlib) return "application/octet-stream";
    return "text/plain; charset=utf-8";
}

std::string_view extension_of(records::Output output) {
    if (output == records::Output::renlib) return "lib";
    return output == records::Output::moves ? "txt" : name_of(output);
}

}  // namespace

records::Record record_of(const protocol::GameState& state) {
    const Decisions decisions{state.choices, state.declared,
                              state.proposed.value_or(std::vector<Point>())};
    records::Record record =
        records::record_of(*Game::restore({state.rule, state.opening}, state.moves, decisions));
    record.black = state.black.value_or("");
    record.white = state.white.value_or("");
    record.date = state.created_at.substr(0, state.created_at.find('T'));

    if (state.result && state.result->winner) {
        record.verdict = records::win_for(*state.result->winner);
    } else if (state.result && state.result->reason != name_of(domain::EndReason::aborted)) {
        record.verdict = records::Verdict::draw;
    }
    return record;
}

net::Response download(std::string body, std::string media_type, std::string id,
                       std::string_view extension) {
    std::erase_if(id, [](unsigned char c) { return std::isalnum(c) == 0; });
    const std::string name = "sebaris-" + id + '.' + std::string(extension);

    return {.headers = {{"Content-Type", std::move(media_type)},
                        {"Content-Disposition", "attachment; filename=\"" + name + '"'}},
            .body = std::move(body)};
}

net::Response download(std::span<const records::Record> games, records::Output output,
                       std::string id) {
    return download(records::write(games, output), media_type_of(output), std::move(id),
                    extension_of(output));
}

}  // namespace sebaris::server::games
