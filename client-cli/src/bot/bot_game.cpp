#include "bot_game.hpp"

#include <algorithm>

#include "sebaris/cli/device/local_game.hpp"
#include "sebaris/cli/device/thinker.hpp"
#include "sebaris/cli/phrases/bot.hpp"

namespace sebaris::cli {
namespace {

using gomocup::Swap2Form;
using std::chrono::milliseconds;

/// A move takes this share of the clock, and most of the increment.
constexpr int moves_to_plan_for = 15;

/// A hung engine must leave the time to start another.
milliseconds patience_for(milliseconds wanted, std::optional<milliseconds> left) {
    return left ? std::min(wanted, *left / 3) : wanted;
}

}  // namespace

bool BotGame::is_due(const Player& bot) const {
    return online_.turn() && online_.turn() == color_in(online_.state(), bot) &&
           acted_at_seq_ != online_.state().seq;
}

void BotGame::release_engine(const Player& bot, std::chrono::seconds idleness, Instant now) {
    if (!is_timed_ && !is_due(bot) && now - acted_at_ >= idleness) engine_.reset();
}

std::optional<SocketCommand> BotGame::advance(const Player& bot, Instant now) {
    if (!is_due(bot)) {
        // An engine that ponders aloud would block on a full pipe.
        if (engine_ && (!engine_->listen() || engine_->is_thinking())) engine_.reset();
        return std::nullopt;
    }

    auto command = next_command();
    if (!command) {
        consult_engine(now);
        return std::nullopt;
    }

    acted_at_seq_ = online_.state().seq;
    acted_at_ = now;
    return command;
}

std::optional<SocketCommand> BotGame::next_command() const {
    const auto& state = online_.state();
    const protocol::AboutGame about{state.game};
    if (failures_ >= limits::engine_tries) {
        if (state.abort_in_ms && !state.tournament) return protocol::command::Abort{about};
        return protocol::command::Resign{about};
    }

    const auto step = std::ranges::find(plan_, online_.game(), &Step::before);
    if (step == plan_.end()) return std::nullopt;
    return online_.command_for(step->action);
}

void BotGame::consult_engine(Instant now) {
    const Game& game = online_.game();
    if (game.due().in_opening() && !(swap2_form_ && gomocup::is_swap2_question(game))) {
        const Thought thought = think(Opponent::of(Level::expert, random_number()), game);
        return thought ? adopt({*thought}) : count_failure({phrase::unknown_opening()});
    }

    const auto left = time_left(now);
    if (!engine_ || !engine_->can_follow(game))
        engine_.emplace(options_.engine, game.variant().rule,
                        patience_for(limits::engine_start, left));

    const auto answer = engine_->listen();
    if (!answer && game.due().in_opening()) {
        try_other_swap2_form(answer.error());
    } else if (!answer) {
        count_failure(answer.error());
    } else if (*answer) {
        failures_ = 0;
        adopt(**answer);
    } else if (engine_->is_idle()) {
        const gomocup::Times given = times(now);
        engine_->ask(game, swap2_form_.value_or(Swap2Form::points), given,
                     patience_for((2 * given.turn) + limits::engine_grace, left));
    }
}

void BotGame::adopt(const EngineProcess::Actions& actions) {
    plan_.clear();
    Game game = online_.game();
    for (const GameAction& action : actions) {
        plan_.push_back({.before = game, .action = action});
        carry_out(action, game);
    }
}

void BotGame::retract(const Failure& cause) {
    // A resignation that was refused is not repeated until the game has moved on.
    if (failures_ >= limits::engine_tries) return;

    acted_at_seq_.reset();
    plan_.clear();
    options_.log(
        {phrase::in_game({.game = online_.state().game, .news = cause.message}), Tone::error});
}

void BotGame::try_other_swap2_form(const Failure& cause) {
    engine_.reset();
    // With no stone to list, both forms are the same.
    if (swap2_form_ == Swap2Form::points && online_.game().ply() > 0) {
        swap2_form_ = Swap2Form::with_owners;
        return;
    }

    swap2_form_.reset();
    options_.log({phrase::swap2_stand_in({.game = online_.state().game, .cause = cause.message})});
}

void BotGame::count_failure(const Failure& cause) {
    engine_.reset();
    const std::string next =
        ++failures_ < limits::engine_tries ? phrase::engine_restarts() : phrase::bot_gives_up();
    options_.log(
        {phrase::in_game({.game = online_.state().game, .news = cause.message + " " + next}),
         Tone::error});
}

/// Until the game is under way, the time to move in is the time until it is aborted.
std::optional<milliseconds> BotGame::time_left(Instant now) const {
    const auto on_clock = online_.time_left(*online_.turn(), now);
    const auto to_abort = online_.until_abort(now);
    if (on_clock && to_abort) return std::min(on_clock, to_abort);
    return on_clock ? on_clock : to_abort;
}

gomocup::Times BotGame::times(Instant now) const {
    gomocup::Times times{.turn = options_.turn};
    const auto left = time_left(now);
    if (!left) return times;

    const auto clock = online_.state().clock.value_or(protocol::TimeControl{});
    const milliseconds increment = std::chrono::seconds(clock.increment_s);
    // To an engine, no time at all can mean no limit.
    times.turn = std::max(
        std::min({times.turn, (*left / moves_to_plan_for) + (increment * 3 / 4), *left / 5}),
        milliseconds(1));
    if (is_timed_) {
        times.match = std::chrono::seconds(clock.initial_s);
        times.left = online_.time_left(*online_.turn(), now);
    }
    return times;
}

}  // namespace sebaris::cli
