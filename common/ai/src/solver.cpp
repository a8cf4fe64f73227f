#include "sebaris/ai/solver.hpp"

#include <array>

#include "fours.hpp"

namespace sebaris::ai {

Names names_of(Verdict /*overload*/) {
    static constexpr std::array<std::string_view, 3> names{"unknown", "win", "loss"};
    return names;
}

Solution solve(const Game& game, std::uint64_t /*node_budget*/, const ShouldStop& /*should_stop*/) {
    if (const auto& outcome = game.outcome()) {
        return {.verdict = outcome->winner ? Verdict::loss : Verdict::unknown};
    }

    Position position(game);
    if (const Cell five = position.find(position.mover(), Threat::five); five != no_cell) {
        return {.verdict = Verdict::win, .move = move_of(five), .line = {move_of(five)}};
    }

    FourSolver fours(position);
    if (!fours.wins(position.mover(), thorough_fours)) return {.nodes = fours.nodes()};

    Solution solution{.verdict = Verdict::win, .move = move_of(fours.line().front())};
    for (const Cell cell : fours.line()) {
        solution.line.push_back(move_of(cell));
    }
    return solution;
}

}  // namespace sebaris::ai
