#include "sebaris/cli/text/openings.hpp"

#include <algorithm>

#include "sebaris/cli/phrases/families.hpp"
#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/phrases/openings.hpp"
#include "sebaris/cli/text/plain.hpp"
#include "sebaris/cli/text/wording.hpp"
#include "sebaris/rules/symmetry.hpp"
#include "sebaris/rules/traits.hpp"

namespace sebaris::cli {
namespace {

std::string centre_of(const Game& game) {
    return to_string(Point::centre(game.variant().size));
}

std::string describe_square(const Game& game, int reach) {
    const BoardSize size = game.variant().size;
    const auto corner = [&](int offset) {
        const int line = std::clamp(Point::centre(size).row() + offset, 0, size.lines() - 1);
        return to_string(*Point::at(line, line));
    };
    return phrase::central_square(
        {.side = (2 * reach) + 1, .first = corner(-reach), .last = corner(reach)});
}

std::string placing_task(const Game& game, const std::string& actor) {
    const std::optional<int> reach = game.due().reach;
    const std::string color = label(game.next_stone());
    const std::size_t number = game.ply() + 1;

    if (!reach) return phrase::place_anywhere({.player = actor, .number = number, .color = color});
    if (reach == 0) return phrase::place_at_centre({.player = actor, .point = centre_of(game)});
    return phrase::place_in_square({.player = actor,
                                    .number = number,
                                    .color = color,
                                    .square = describe_square(game, *reach)});
}

std::string swapping_task(const Game& game, const std::string& actor) {
    if (const int count = game.due().declared; count > 0)
        return phrase::keep_or_swap_declared({.player = actor, .count = count});

    const Color own = game.color_of(game.seat_to_act());
    return phrase::keep_or_swap(
        {.player = actor, .color = label(own), .other = label(opposite(own))});
}

std::string describe_choice(const std::string& actor, const Due& due, Choice choice) {
    if (due.phase != Phase::swap && due.phase != Phase::swap_or_propose)
        return phrase::for_chosen(name_of(choice), actor);

    const bool takes_black = choice == Choice::black;
    const std::string color = label(takes_black ? Color::black : Color::white);
    if (takes_black == (due.seat == due.black))
        return phrase::keeps_color({.player = actor, .color = color});
    return phrase::swaps_color({.player = actor, .color = color});
}

std::optional<std::string> explain_proposal(const Game& game, std::span<const Point> points) {
    if (std::ssize(points) != game.due().proposals)
        return phrase::needs_points({.needed = game.due().proposals, .given = points.size()});

    for (std::size_t index = 0; index < points.size(); ++index) {
        if (auto objection = objection_to_fifth(game, points.first(index), points[index]))
            return objection;
    }
    return std::nullopt;
}

}  // namespace

std::string listed(std::span<const Point> points) {
    return to_string(std::vector<Move>(points.begin(), points.end()), " ");
}

Attempt<> check_variant(const Variant& variant) {
    const auto only = traits_of(variant.opening).only_rule;
    if (!only || only == variant.rule) return Done{};
    return Failure{.message = phrase::opening_needs_rule(
                       {.opening = label(variant.opening), .rule = label(*only)}),
                   .is_usage = true};
}

std::string label(const NamedOpening& opening) {
    return phrase::for_opening_name(lowered(opening.name));
}

std::string name_opening(const Game& game) {
    const auto named = named_opening_of(game.moves(), game.variant().size);
    if (!named || !traits_of(game.variant().rule).has_fouls()) return "";
    return phrase::named_opening({.name = label(*named), .code = named->code});
}

std::optional<std::string> opening_task(const Game& game, const std::string& actor,
                                        std::size_t drafted) {
    const Due& due = game.due();
    const int lacking = due.proposals - static_cast<int>(drafted);
    if (drafted > 0 && lacking > 0)
        return phrase::propose_more({.player = actor, .count = lacking});

    switch (due.phase) {
        case Phase::place_three:
        case Phase::place_two:
            return phrase::place_opening_stone(
                {.player = actor, .color = label(game.next_stone())});
        case Phase::choose:
        case Phase::choose_again: return phrase::for_choice_prompt(name_of(due.phase), actor);
        case Phase::place: return placing_task(game, actor);
        case Phase::swap: return swapping_task(game, actor);
        case Phase::swap_or_propose:
            return phrase::swap_or_propose({.player = actor, .count = due.proposals});
        case Phase::declare:
            return phrase::declare_count({.player = actor, .most = due.most_declared});
        case Phase::propose:
            return phrase::propose_points({.player = actor, .count = due.proposals});
        case Phase::pick: return phrase::pick_fifth(actor);
        case Phase::play: break;
    }
    return std::nullopt;
}

std::optional<std::string> opening_wait(const Game& game, const std::string& actor) {
    const std::string_view phase = name_of(game.phase());
    const std::string text = phrase::for_waiting_to(phase, actor);
    return text == phase ? std::nullopt : std::optional(text);
}

std::string describe_move(const std::string& actor, Move move) {
    return move.is_pass() ? phrase::passes(actor)
                          : phrase::plays({.player = actor, .point = to_string(move)});
}

std::string describe_answer(const std::string& actor, const Answer& answer) {
    const auto& [due, action] = answer;
    if (const auto* choice = std::get_if<Choice>(&action))
        return describe_choice(actor, due, *choice);
    if (const auto* declaration = std::get_if<Declaration>(&action))
        return phrase::declares({.player = actor, .count = declaration->count});
    if (const auto* proposal = std::get_if<Proposal>(&action))
        return phrase::proposes({.player = actor, .points = listed(proposal->points)});
    if (due.is_pick()) return phrase::picks({.player = actor, .point = to_string(action)});
    return describe_move(actor, std::get<Move>(action));
}

bool is_plain_stone(const Answer& answer) {
    const auto* move = std::get_if<Move>(&answer.action);
    return move != nullptr && !move->is_pass() && !answer.due.is_pick();
}

std::optional<std::string> objection_to_fifth(const Game& game, std::span<const Point> others,
                                              Point point) {
    if (!point.is_on(game.variant().size)) return explain(Illegal::off_board, game, point);
    if (game.board().at(point)) return explain(Illegal::occupied, game, point);

    const auto twin = std::ranges::find_first_of(others, Symmetry(game.board()).points_like(point));
    if (twin == others.end()) return std::nullopt;
    if (*twin == point) return phrase::proposed_twice(to_string(point));
    return phrase::symmetric_pair({.point = to_string(point), .other = to_string(*twin)});
}

std::optional<std::string> explain_in_opening(Illegal objection, const Game& game,
                                              const GameAction& action) {
    const Due& due = game.due();
    if (objection == Illegal::game_over || objection == Illegal::choice_not_allowed)
        return std::nullopt;

    if (const auto* proposal = std::get_if<Proposal>(&action))
        return explain_proposal(game, proposal->points);
    if (due.most_declared > 0) return phrase::needs_count(due.most_declared);

    const std::size_t stones = traits_of(game.variant().opening).stones_before_passes;
    if (action == GameAction(Move::pass()) && game.ply() < stones)
        return phrase::early_pass(stones);

    if (objection == Illegal::not_proposed) {
        return phrase::not_proposed(
            {.point = to_string(action), .points = listed(game.decisions().proposed)});
    }
    if (objection != Illegal::outside_square || !due.reach) return std::nullopt;
    if (due.reach == 0) return phrase::only_centre(centre_of(game));
    return phrase::outside_square(
        {.point = to_string(action), .square = describe_square(game, *due.reach)});
}

}  // namespace sebaris::cli
