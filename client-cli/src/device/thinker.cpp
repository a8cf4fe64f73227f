#include "sebaris/cli/device/thinker.hpp"

#include "sebaris/cli/limits.hpp"

namespace sebaris::cli {

Thought think(const Opponent& opponent, const Game& game, const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;

    const ai::Computer& computer = opponent.computer;
    if (opponent.rung)
        return ai::act_on_rung(*opponent.rung, computer.seed, game,
                               [&] { return stop.stop_requested(); });

    // A ranked level's play must not depend on time, or the server could not replay it.
    const auto deadline = computer.level == Level::master ? Clock::now() + limits::master_thinking
                                                          : Clock::time_point::max();
    return ai::next_action(computer, game,
                           [&] { return stop.stop_requested() || Clock::now() >= deadline; });
}

bool carry_out(const GameAction& action, Game& game) {
    return game.act(action).has_value();
}

}  // namespace sebaris::cli
