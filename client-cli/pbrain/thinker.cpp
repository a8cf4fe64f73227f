#include "thinker.hpp"

#include <thread>

namespace sebaris::pbrain {
namespace {

ai::ShouldStop at(Clock::time_point deadline) {
    return [deadline] { return Clock::now() >= deadline; };
}

ai::RunOnThreads on_threads(int count) {
    return [count](const std::function<void(int)>& work) {
        std::vector<std::jthread> others;
        for (int thread = 1; thread < count; ++thread) {
            others.emplace_back(work, thread);
        }
        work(0);
    };
}

/// The levels play only games, so they need the stones to have come in a legal order.
std::optional<Point> move_of_level(const ai::Setup& setup, const ai::Computer& computer,
                                   Clock::time_point deadline) {
    const auto game = Game::replay({.rule = setup.rule, .size = setup.board.size()}, setup.history);
    if (!game || game->board() != setup.board || game->next_stone() != setup.mover) return {};

    const auto action = ai::act(computer, *game, at(deadline));
    return action ? std::get<Move>(*action).point() : std::nullopt;
}

}  // namespace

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
                                   Clock::time_point deadline) {
    if (limits.level() != Level::master) {
        const auto point =
            move_of_level(setup, {.level = limits.level(), .seed = seed_++}, deadline);
        if (point) return point;
    }

    const ai::Analysis analysis =
        engine_within(limits).analyse(setup, {.should_stop = at(deadline),
                                              .run_on_threads = on_threads(limits.threads()),
                                              .wants_score = false});
    if (analysis.candidates.empty()) return std::nullopt;
    return analysis.candidates.front().point;
}

void Thinker::open(Game& game, Clock::time_point deadline) {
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
