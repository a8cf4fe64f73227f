#include "screens/game/game_view.hpp"

#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/text/wording.hpp"

namespace sebaris::cli {

Attempt<ai::Action> action_in(const Input& input) {
    if (input.verb == Verb::pass) return ai::Action(Move::pass());
    if (input.verb == Verb::black) return ai::Action(Choice::black);
    if (input.verb == Verb::white) return ai::Action(Choice::white);
    if (input.verb == Verb::place_two) return ai::Action(Choice::place_two);
    if (input.verb) return Failure{phrase::not_now(word_for(*input.verb))};

    const auto move = parse_move(input.text);
    if (move) return ai::Action(*move);
    if (move.error().kind == NotationError::Kind::off_board) return Failure{explain(move.error())};
    return Failure{phrase::not_understood(move.error().text)};
}

std::optional<std::string> objection_to(const Game& game, const ai::Action& action) {
    const auto objection = std::visit([&](auto each) { return game.objection_to(each); }, action);
    if (!objection) return std::nullopt;

    const auto* move = std::get_if<Move>(&action);
    return explain(*objection, game, move != nullptr ? *move : Move::pass());
}

std::string describe_action(const std::string& actor, const ai::Action& action) {
    if (const auto* move = std::get_if<Move>(&action)) {
        return move->is_pass() ? phrase::passes(actor)
                               : phrase::plays({.player = actor, .point = to_string(*move)});
    }

    const Choice choice = std::get<Choice>(action);
    if (choice == Choice::place_two) return phrase::adds_two(actor);
    return phrase::takes_color(
        {.player = actor, .color = label(choice == Choice::black ? Color::black : Color::white)});
}

std::optional<std::string> opening_task(const Game& game, const std::string& actor) {
    switch (game.phase()) {
        case Phase::place_three:
        case Phase::place_two:
            return phrase::place_opening_stone(
                {.player = actor, .color = label(game.next_stone())});
        case Phase::choose: return phrase::choose_or_add(actor);
        case Phase::choose_again: return phrase::choose_color(actor);
        case Phase::play: break;
    }
    return std::nullopt;
}

std::vector<Verb> action_verbs(const Game& game) {
    if (game.phase() == Phase::choose) return {Verb::black, Verb::white, Verb::place_two};
    if (game.phase() == Phase::choose_again) return {Verb::black, Verb::white};
    if (!game.objection_to(Move::pass())) return {Verb::pass};
    return {};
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
