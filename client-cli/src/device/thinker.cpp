#include "sebaris/cli/device/thinker.hpp"

#include "sebaris/cli/limits.hpp"

namespace sebaris::cli {

Thought think(const ai::Computer& computer, const Game& game, const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;

    // A ranked level's play must not depend on time, or the server could not replay it.
    const auto deadline = computer.level == Level::master ? Clock::now() + limits::master_thinking
                                                          : Clock::time_point::max();
    return ai::act(computer, game,
                   [&] { return stop.stop_requested() || Clock::now() >= deadline; });
}

}  // namespace sebaris::cli
