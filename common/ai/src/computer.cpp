#include "sebaris/ai/computer.hpp"

#include <array>

#include "casual.hpp"
#include "fours.hpp"

namespace sebaris::ai {
namespace {

Cell strong_move(Position& position, Random& random) {
    const Color us = position.mover();
    if (position.count(us, Threat::five) + position.count(position.waiter(), Threat::five) > 0) {
        return normal_move(position, random);
    }

    FourSolver fours(position);
    if (fours.wins(us, thorough_fours)) return fours.line().front();

    const Cell choice = normal_move(position, random);
    const auto is_safe = [&](Cell cell) {
        position.play(cell);
        const bool loses = fours.wins(position.mover(), hasty_fours);
        position.undo();
        return !loses;
    };
    if (choice == no_cell || is_safe(choice)) return choice;

    for (const Cell cell : cells_near_stones(position)) {
        if (is_safe(cell)) return cell;
    }
    return choice;
}

}  // namespace

std::span<const int> editions() {
    static constexpr std::array all{current_edition};
    return all;
}

Result<Action, NoAction> act(const Computer& computer, const Game& game,
                             const ShouldStop& should_stop) {
    if (computer.edition != current_edition) return NoAction::unknown_edition;
    if (game.outcome()) return NoAction::game_over;
    if (computer.level != Level::master && should_stop && should_stop()) return NoAction::stopped;
    if (!game.objection_to(Choice::black)) return Action(Choice::black);

    Position position(game);
    Random random(position.key() ^ Random(computer.seed).next());
    if (computer.level == Level::easy) return Action(move_of(easy_move(position, random)));
    if (computer.level == Level::normal) return Action(move_of(normal_move(position, random)));
    return Action(move_of(strong_move(position, random)));
}

}  // namespace sebaris::ai
