// The exports for Renju's openings: their names, and the symmetry of fifth stones.
#include <string>

#include "sebaris/rules/named_openings.hpp"
#include "sebaris/rules/notation.hpp"
#include "sebaris/rules/symmetry.hpp"

#include "json.hpp"

namespace sebaris::wasm {
namespace {

std::string named_opening_json(const NamedOpening& opening) {
    const auto moves = parse_moves(opening.moves);
    return object({
        {"code", in_quotes(opening.code)},
        {"name", in_quotes(opening.name)},
        {"moves", moves ? json_of(*moves) : "[]"},
    });
}

}  // namespace

SEBARIS_EXPORT("named_openings") const char* sebaris_named_openings() {
    return reply(array_of(named_openings(), named_opening_json));
}

/// The named opening that a game of Renju begins with, or null. The game need not be legal.
SEBARIS_EXPORT("named_opening") const char* sebaris_named_opening(const char* game_text) {
    const auto told = read_game_text(game_text);
    if (!told || told->variant.rule != Rule::renju) return reply("null");

    const auto opening = named_opening_of(told->moves, told->variant.size);
    return reply(opening ? named_opening_json(*opening) : "null");
}

/// The point, and those that the symmetry of the game's stones makes one with it.
SEBARIS_EXPORT("points_like")
const char* sebaris_points_like(const char* game_text, const char* at) {
    const auto game = read_game(game_text);
    if (!game) return refuse(game.error());

    const auto point = Point::parse(at);
    if (!point || !point->is_on(game->variant().size)) return refuse("off_board");
    if (!game->board().is_free(*point)) return refuse("occupied");
    return reply(json_of(Symmetry(game->board()).points_like(*point)));
}

}  // namespace sebaris::wasm
