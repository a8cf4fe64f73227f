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

Thinker::Thinker(const ai::Computer& computer, const Game& game) {
    std::packaged_task<Thought(std::stop_token)> task(
        [computer, game](const std::stop_token& stop) { return think(computer, game, stop); });
    thought_ = task.get_future();
    thread_ = std::jthread(std::move(task));
}

std::optional<Thought> Thinker::take(std::chrono::milliseconds wait) {
    if (!thought_.valid() || thought_.wait_for(wait) != std::future_status::ready)
        return std::nullopt;
    return thought_.get();
}

}  // namespace sebaris::cli
