#include "computer.hpp"

#include "sebaris/ai/computer.hpp"

namespace sebaris::app {
namespace {

std::optional<ai::Action> act(const ai::Computer& computer, const Game& game,
                              const Background& background) {
    const auto action = ai::act(computer, game, [&] { return background.is_stopping(); });
    if (!action) return std::nullopt;
    return *action;
}

}  // namespace

std::optional<domain::Command> computer_command(const domain::Match& match,
                                                const Background& background) {
    const auto& [level, seed, edition] = *match.computer;
    const auto action =
        act({.level = level, .seed = seed, .edition = edition}, match.game, background);
    if (!action) return std::nullopt;

    if (const auto* choice = std::get_if<Choice>(&*action)) return domain::Choose{*choice};
    return domain::Place{.ply = match.game.ply(), .move = std::get<Move>(*action)};
}

std::optional<bool> replays(const domain::Win& win, const Background& background) {
    const ai::Computer computer{.level = win.level, .seed = win.seed, .edition = win.edition};

    Game game;
    for (const Move move : win.moves) {
        if (game.next_stone() != win.color) {
            const auto action = act(computer, game, background);
            if (!action) return std::nullopt;
            if (*action != ai::Action(move)) return false;
        }
        if (!game.play(move)) return false;
    }
    return true;
}

}  // namespace sebaris::app
