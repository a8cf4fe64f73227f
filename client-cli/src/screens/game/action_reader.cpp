#include "screens/game/action_reader.hpp"

#include <algorithm>

#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/phrases/openings.hpp"
#include "sebaris/cli/text/openings.hpp"
#include "sebaris/cli/text/transcript.hpp"
#include "sebaris/cli/text/wording.hpp"

namespace sebaris::cli {
namespace {

Failure not_now(Verb verb) {
    return {phrase::not_now(word_for(verb))};
}

std::optional<Choice> choice_for(Verb verb, const Game& game) {
    if (verb != Verb::keep && verb != Verb::swap) return from_name<Choice>(name_of(verb));

    const bool has_black = game.color_of(game.seat_to_act()) == Color::black;
    return has_black == (verb == Verb::keep) ? Choice::black : Choice::white;
}

/// Anything but a proposal, legal or not.
Attempt<GameAction> action_in(const Input& input, const Game& game) {
    const Due& due = game.due();
    if (const auto choice = input.verb ? choice_for(*input.verb, game) : std::nullopt)
        return GameAction(*choice);

    if (due.most_declared > 0) {
        const auto count = parse_declaration(input.text);
        if (count) return GameAction(*count);
        return Failure{phrase::needs_count(due.most_declared)};
    }

    const bool is_pick = input.verb == Verb::pick && due.is_pick();
    const auto move = move_in(is_pick ? Input{.text = input.text} : input);
    if (!move) return move.error();
    return GameAction(*move);
}

Attempt<std::vector<Point>> points_in(const std::string& text) {
    const auto moves = parse_moves(text);
    if (!moves) return Failure{explain(moves.error())};

    std::vector<Point> points;
    for (const Move move : *moves) {
        const auto point = move.point();
        if (!point) return Failure{phrase::not_a_point(to_string(move))};
        points.push_back(*point);
    }
    return points;
}

}  // namespace

Attempt<Move> move_in(const Input& input) {
    if (input.verb == Verb::pass) return Move::pass();
    if (input.verb) return not_now(*input.verb);

    const auto move = parse_move(input.text);
    if (move) return *move;
    if (move.error().kind == NotationError::Kind::off_board) return Failure{explain(move.error())};

    const auto moves = parse_moves(input.text);
    if (moves && moves->size() > 1) return Failure{phrase::one_at_a_time()};
    return Failure{phrase::not_understood(move.error().text)};
}

Attempt<> check_spelling(const Input& input) {
    constexpr std::array verbs{Verb::pass,      Verb::black,   Verb::white,
                               Verb::place_two, Verb::keep,    Verb::swap,
                               Verb::declare,   Verb::propose, Verb::pick};
    if (input.verb) {
        if (std::ranges::count(verbs, *input.verb) == 0) return not_now(*input.verb);
        return Done{};
    }

    const auto moves = parse_moves(input.text);
    if ((moves && !moves->empty()) || parse_declaration(input.text)) return Done{};
    if (!moves && moves.error().index > 0) return Failure{explain(moves.error())};
    return move_in(input).error();
}

std::vector<Verb> action_verbs(const Game& game) {
    const Due& due = game.due();
    std::vector<Verb> verbs;
    if (due.phase == Phase::swap || due.phase == Phase::swap_or_propose) {
        verbs = {Verb::keep, Verb::swap};
    } else {
        for (const Choice choice : due.choices) {
            verbs.push_back(from_name<Verb>(name_of(choice)).value());
        }
    }

    if (due.most_declared > 0) verbs.push_back(Verb::declare);
    if (due.proposals > 0) verbs.push_back(Verb::propose);
    if (!game.objection_to(Move::pass())) verbs.push_back(Verb::pass);
    return verbs;
}

Attempt<std::optional<GameAction>> ActionReader::read(const Input& input, const Game& game) {
    if (game.due().proposals > 0 && (!input.verb || input.verb == Verb::propose))
        return propose(input, game);

    const auto action = action_in(input, game);
    if (!action) return action.error();

    const auto objection =
        std::visit([&](const auto& each) { return game.objection_to(each); }, *action);
    if (objection) return Failure{explain(*objection, game, *action)};

    draft_.clear();
    return std::optional(*action);
}

/// A list with a fault in it still gives its good points, so that only the rest is typed again.
Attempt<std::optional<GameAction>> ActionReader::propose(const Input& input, const Game& game) {
    auto points = points_in(input.text);
    if (!points) return points.error();

    draft_ = draft(game);
    drafted_in_ = game;
    if (points->size() == 1 && !input.verb && std::erase(draft_, points->front()) > 0)
        return std::optional<GameAction>();

    // A whole list takes the place of what was chosen before, and a shorter one adds to it.
    const auto needed = static_cast<std::size_t>(game.due().proposals);
    if (points->size() == needed) draft_.clear();
    std::erase_if(*points, [&](Point each) { return std::ranges::count(draft_, each) > 0; });

    const std::size_t given = draft_.size() + points->size();
    const Failure miscount{phrase::needs_points({.needed = needed, .given = given})};
    if (given > needed) return miscount;

    std::vector<std::string> faults;
    for (const Point point : *points) {
        if (const auto objection = objection_to_fifth(game, draft_, point)) {
            faults.push_back(*objection);
        } else {
            draft_.push_back(point);
        }
    }

    if (!faults.empty()) return Failure{joined(faults, " ")};
    if (given == needed) return std::optional<GameAction>(Proposal{std::exchange(draft_, {})});
    if (input.verb) return miscount;
    return std::optional<GameAction>();
}

std::vector<Point> ActionReader::draft(const Game& game) const {
    return game == drafted_in_ ? draft_ : std::vector<Point>();
}

bool ActionReader::undo(const Game& game) {
    if (draft(game).empty()) return false;

    draft_.pop_back();
    return true;
}

}  // namespace sebaris::cli
