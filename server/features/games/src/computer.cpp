#include "computer.hpp"

#include "sebaris/ai/computer.hpp"

namespace sebaris::server::games {

std::optional<domain::Command> computer_command(const domain::Match& match,
                                                const Background& background) {
    const auto& [level, seed, edition] = *match.computer;
    const ai::Computer computer{.level = level, .seed = seed, .edition = edition};
    const auto action = ai::act(computer, match.game, [&] { return background.is_stopping(); });
    if (!action) return std::nullopt;

    if (const auto* choice = std::get_if<Choice>(&*action)) return domain::Choose{*choice};
    return domain::Place{.ply = match.game.ply(), .move = std::get<Move>(*action)};
}

}  // namespace sebaris::server::games
