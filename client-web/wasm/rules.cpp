// The small module that the page itself loads, so that a tap is judged at once.
#include <vector>

#include "sebaris/ai/computer.hpp"
#include "sebaris/learn/fair_play.hpp"
#include "sebaris/rules/notation.hpp"

#include "json.hpp"

namespace sebaris::wasm {
namespace {

std::string outcome_json(const Outcome& outcome) {
    return object({
        {"winner", json_of(outcome.winner)},
        {"reason", json_of(outcome.finish)},
        {"line", json_of(outcome.line)},
    });
}

/// The game's moves and decisions once its last action is taken back.
std::string json_after_undo(Game game) {
    if (!game.undo()) return "null";
    return object({
        {"moves", json_of(game.moves())},
        {"choices", json_of(game.choices())},
        {"declared", json_of(game.decisions().declared)},
        {"proposed", json_of(game.decisions().proposed)},
    });
}

/// The points that the next stone may take, or null if the opening does not narrow them.
std::string allowed_json(const Game& game) {
    if (!game.due().reach && !game.due().is_pick()) return "null";

    std::vector<Point> points = game.board().free_points();
    std::erase_if(points, [&](Point point) { return game.objection_to(Move(point)).has_value(); });
    return json_of(points);
}

/// Whether the last action made the players change colours.
bool has_just_swapped(const Game& game) {
    const Due& now = game.due();
    const auto last = now.step > 0 ? game.decision(now.step - 1) : std::nullopt;
    return last && last->due.ply == now.ply && last->due.black != now.black;
}

/// Whether the opening has had all its decisions, and still asks for a stone rather than a pass.
bool awaits_last_stone(const Game& game) {
    return !game.due().in_opening() &&
           game.ply() < traits_of(game.variant().opening).stones_before_passes;
}

}  // namespace

/// All that the page needs to know about a game, or why the game is illegal.
SEBARIS_EXPORT("judge") const char* sebaris_judge(const char* game_text) {
    const auto game = read_game(game_text);
    if (!game) return refuse(game.error());

    const Due& due = game->due();
    const auto& outcome = game->outcome();
    return reply(object({
        {"turn", json_of(game->color_of(due.seat))},
        {"nextStone", json_of(game->next_stone())},
        {"openerColor", json_of(game->color_of(Seat::first))},
        {"phase", json_of(due.phase)},
        {"inOpening", json_of(due.in_opening())},
        {"isDecision", json_of(due.is_decision())},
        {"openChoices", json_of(due.choices)},
        {"mostDeclared", json_of(due.most_declared)},
        {"proposals", json_of(due.proposals)},
        {"reach", json_of(due.reach)},
        {"allowed", allowed_json(*game)},
        {"hasJustSwapped", json_of(has_just_swapped(*game))},
        {"awaitsLastStone", json_of(awaits_last_stone(*game))},
        {"canPass", json_of(!game->objection_to(Move::pass()))},
        {"forbidden", json_of(game->forbidden_points())},
        {"result", outcome ? outcome_json(*outcome) : "null"},
        {"afterUndo", json_after_undo(*game)},
    }));
}

/// What sets a rule and an opening apart from the others.
SEBARIS_EXPORT("traits")
const char* sebaris_traits(const char* rule_name, const char* opening_name) {
    const auto rule = from_name<Rule>(rule_name);
    const auto opening = from_name<Opening>(opening_name);
    if (!rule || !opening) return refuse("bad_message");

    return reply(object({
        {"allowsPasses", json_of(traits_of(*rule).allows_passes)},
        {"hasFouls", json_of(traits_of(*rule).has_fouls())},
        {"choosesColors", json_of(traits_of(*opening).chooses_colors)},
        {"isInFirstProtocol", json_of(traits_of(*opening).first_protocol == 1)},
        {"goTogether", json_of(traits_of(*opening).goes_with(*rule))},
    }));
}

/// What a win over `level_name` in this kind of game is worth, and the edition to play it in.
SEBARIS_EXPORT("stakes") const char* sebaris_stakes(const char* game_text, const char* level_name) {
    const auto game = read_game(game_text);
    const auto level = from_name<Level>(level_name);
    if (!game || !level) return refuse("bad_message");

    const bool pays = earns_points(*level, game->variant().rule, game->variant().opening);
    return reply(object({
        {"points", std::to_string(pays ? points_for(*level) : 0)},
        {"edition", std::to_string(ai::current_edition)},
    }));
}

/// Whether the stones of `stones_text`, which is `size black white`, would help with a game's
/// moves.
SEBARIS_EXPORT("wouldHelp")
const char* sebaris_would_help(const char* stones_text, const char* moves_text) {
    std::string_view text = stones_text;
    const auto size = read_size(take_word(text));
    const auto live = parse_moves(moves_text);
    if (!size || !live) return reply("false");

    Board board(*size);
    set_up(board, take_word(text), Color::black);
    set_up(board, text, Color::white);
    return reply(json_of(learn::would_help_with(*live, board)));
}

}  // namespace sebaris::wasm
