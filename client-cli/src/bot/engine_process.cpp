#include "engine_process.hpp"

#include "sebaris/cli/device/thinker.hpp"
#include "sebaris/cli/phrases/bot.hpp"
#include "sebaris/cli/text/plain.hpp"

namespace sebaris::cli {
namespace {

Failure nonsense(std::string_view line) {
    constexpr std::size_t shown_bytes = 80;
    return {phrase::engine_nonsense(line.substr(0, shown_bytes))};
}

}  // namespace

EngineProcess::EngineProcess(const std::string& command, Rule rule,
                             std::chrono::milliseconds patience)
    : rule_(rule), deadline_(Clock::now() + patience) {
    auto started = ChildProcess::start(command);
    if (!started) {
        failure_ = started.error();
        return;
    }

    child_ = *std::move(started);
    child_->write("START " + std::to_string(BoardSize().lines()) + "\n");
}

EngineProcess::~EngineProcess() {
    if (child_) child_->write("END\n");
}

Attempt<std::optional<EngineProcess::Actions>> EngineProcess::listen() {
    if (failure_) return *failure_;

    std::optional<Actions> answer;
    for (const std::string& line : child_->read()) {
        if (!failure_ && !is_idle()) answer = hear(trimmed(line));
    }
    if (answer) return answer;

    if (!failure_ && child_->has_ended()) failure_ = Failure{phrase::engine_ended()};
    if (!failure_ && !is_idle() && Clock::now() > deadline_)
        failure_ = stray_line_.empty() ? Failure{phrase::engine_silent()} : nonsense(stray_line_);

    if (failure_) return *failure_;
    return answer;
}

std::optional<EngineProcess::Actions> EngineProcess::hear(std::string_view line) {
    constexpr std::string_view suggestion = "suggest ";
    const std::string text = lowered(line);
    if (text.empty() || text.starts_with("message") || text.starts_with("debug"))
        return std::nullopt;

    if (stage_ == Stage::starting && text.starts_with("error")) {
        failure_ = nonsense(line);
        return std::nullopt;
    }

    if (stage_ == Stage::starting && text == "ok") {
        child_->write(gomocup::settings_for(rule_));
        stage_ = Stage::idle;
    } else if (is_thinking() && text.starts_with(suggestion)) {
        child_->write("PLAY " + text.substr(suggestion.size()) + "\n");
    } else if (!is_thinking() || !gomocup::is_answer(line)) {
        stray_line_ = line;
    } else if (auto actions = gomocup::actions_in(line, *known_)) {
        is_in_step_ = !known_->due().in_opening() && actions->front() != GameAction(Move::pass());
        carry_out(actions->front(), *known_);
        stage_ = Stage::idle;
        return actions;
    } else {
        failure_ = nonsense(line);
    }
    return std::nullopt;
}

bool EngineProcess::can_follow(const Game& game) const {
    if (!known_) return true;
    if (is_thinking()) return *known_ == game;
    return is_in_step_ && gomocup::question_after(*known_, game);
}

void EngineProcess::ask(const Game& game, gomocup::Swap2Form form, const gomocup::Times& times,
                        std::chrono::milliseconds patience) {
    const auto turn = known_ ? gomocup::question_after(*known_, game) : std::nullopt;
    child_->write(gomocup::settings_for(times) +
                  turn.value_or(gomocup::question_about(game, form)));

    known_ = game;
    stage_ = Stage::thinking;
    deadline_ = Clock::now() + patience;
    stray_line_.clear();
}

}  // namespace sebaris::cli
