#include "screens/game/game_view.hpp"

#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/families.hpp"
#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/text/wording.hpp"

namespace sebaris::cli {

Attempt<GameAction> action_in(const Input& input) {
    if (input.verb == Verb::pass) return GameAction(Move::pass());
    if (input.verb) {
        if (const auto choice = from_name<Choice>(name_of(*input.verb))) return GameAction(*choice);
        return Failure{phrase::not_now(word_for(*input.verb))};
    }

    const auto move = parse_move(input.text);
    if (move) return GameAction(*move);
    if (move.error().kind == NotationError::Kind::off_board) return Failure{explain(move.error())};
    return Failure{phrase::not_understood(move.error().text)};
}

std::optional<std::string> objection_to(const Game& game, const GameAction& action) {
    const auto objection = std::visit([&](auto each) { return game.objection_to(each); }, action);
    if (!objection) return std::nullopt;

    const auto* move = std::get_if<Move>(&action);
    return explain(*objection, game, move != nullptr ? *move : Move::pass());
}

std::string describe_action(const std::string& actor, const GameAction& action) {
    if (const auto* move = std::get_if<Move>(&action)) {
        return move->is_pass() ? phrase::passes(actor)
                               : phrase::plays({.player = actor, .point = to_string(*move)});
    }

    return phrase::for_chosen(name_of(std::get<Choice>(action)), actor);
}

std::optional<std::string> opening_task(const Game& game, const std::string& actor) {
    const Due& due = game.due();
    if (due.is_choice()) return phrase::for_choice_prompt(name_of(due.phase), actor);
    if (due.is_opening_stone()) {
        return phrase::place_opening_stone({.player = actor, .color = label(game.next_stone())});
    }
    return std::nullopt;
}

std::vector<Verb> action_verbs(const Game& game) {
    std::vector<Verb> verbs;
    for (const Choice choice : game.due().choices) {
        verbs.push_back(from_name<Verb>(name_of(choice)).value());
    }
    if (!game.objection_to(Move::pass())) verbs.push_back(Verb::pass);
    return verbs;
}

BoardView view_of(const Game& game) {
    BoardView view{
        .board = game.board(), .moves = game.moves(), .forbidden = game.forbidden_points()};
    if (game.outcome()) view.winning_line = game.outcome()->line;
    return view;
}

Line result_line(std::optional<Color> winner, std::string_view reason, std::optional<Color> mine) {
    const std::string result = describe_result(winner, reason);
    if (!winner || !mine) return {result, Tone::heading};
    if (winner == mine) return {phrase::result_you_win() + " " + result, Tone::good};
    return {phrase::you_lose() + " " + result, Tone::notice};
}

}  // namespace sebaris::cli
