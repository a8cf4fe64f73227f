#include "thinker.hpp"

#include <algorithm>
#include <system_error>
#include <thread>

#include "sebaris/ai/network.hpp"

namespace sebaris::pbrain {
namespace {

/// A quarter of what is left of the match.
constexpr int hardest_move_percent = 400;

/// More threads than cores would only keep the first from looking at the clock.
ai::RunOnThreads on_threads(int wanted) {
    const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    const int count = cores > 0 ? std::min(wanted, cores) : wanted;
    if (count <= 1) return {};

    return [count](const std::function<void(int)>& work) {
        std::vector<std::jthread> others;
        for (int thread = 1; thread < count; ++thread) {
            try {
                others.emplace_back(work, thread);
            } catch (const std::system_error&) {
                // The system has no room for more. Those that began end only after `work(0)`.
                break;
            }
        }
        work(0);
    };
}

/// The levels play only games, so they need the stones to have come in a legal order.
std::optional<Point> move_of_level(const ai::Setup& setup, const ai::Computer& computer,
                                   const ai::ShouldStop& should_stop) {
    const auto game = Game::replay({.rule = setup.rule, .size = setup.board.size()}, setup.history);
    if (!game || game->board() != setup.board || game->next_stone() != setup.mover) return {};

    const auto action = ai::act(computer, *game, should_stop);
    return action ? std::get<Move>(*action).point() : std::nullopt;
}

}  // namespace

ai::ShouldStop Thinker::at(Clock::time_point deadline) const {
    return [this, deadline] { return Clock::now() >= deadline || (is_hurried_ && is_hurried_()); };
}

ai::Engine& Thinker::engine_within(const Limits& limits) {
    // A new engine forgets all that it has searched, so keep one whose size is roughly right.
    const std::size_t wanted = limits.table_bytes();
    if (!engine_ || table_bytes_ > limits.most_table_bytes() || wanted > 4 * table_bytes_) {
        table_bytes_ = wanted;
        return engine_.emplace(wanted);
    }
    return *engine_;
}

std::optional<Point> Thinker::move(const ai::Setup& setup, const Limits& limits,
                                   Clock::time_point asked_at) {
    const Clock::time_point deadline = asked_at + limits.time_for_move(hardest_move_percent);
    const auto has_spent = [&](int percent) {
        return Clock::now() >= asked_at + limits.time_for_move(percent);
    };

    ai::allow_strong_network(limits.has_room_for_strong_network());
    if (limits.level() != Level::master) {
        const auto point =
            move_of_level(setup, {.level = limits.level(), .seed = seed_++}, at(deadline));
        if (point) return point;
    }

    const ai::Effort effort{.nodes = limits.nodes(),
                            .should_stop = at(deadline),
                            .run_on_threads = on_threads(limits.threads()),
                            .wants_score = false};
    const ai::Analysis analysis = engine_within(limits).analyse_paced(setup, effort, has_spent);
    if (analysis.candidates.empty()) return std::nullopt;
    return analysis.candidates.front().point;
}

void Thinker::open(Game& game, const Limits& limits, Clock::time_point deadline) {
    ai::allow_strong_network(limits.has_room_for_strong_network());

    const Seat seat = game.seat_to_act();
    while (game.due().in_opening() && game.seat_to_act() == seat) {
        // A choice may be followed by stones, which need time too.
        const Clock::time_point halfway = deadline - ((deadline - Clock::now()) / 2);
        const auto action = ai::act({.level = Level::master, .seed = seed_++}, game, at(halfway));
        if (!action) return;

        const auto* const choice = std::get_if<Choice>(&*action);
        if (!(choice != nullptr ? game.choose(*choice) : game.play(std::get<Move>(*action))))
            return;
    }
}

}  // namespace sebaris::pbrain
