// One run of a Gomocup engine, for one game.
#pragma once

#include "child_process.hpp"
#include "gomocup.hpp"

namespace sebaris::cli {

/// Nothing here blocks. After a failure the process is of no further use.
class EngineProcess {
public:
    using Clock = std::chrono::steady_clock;
    using Actions = std::vector<GameAction>;

    /// Starts the program, which has `patience` to answer `START`.
    EngineProcess(const std::string& command, Rule rule, std::chrono::milliseconds patience);
    EngineProcess(const EngineProcess&) = delete;
    EngineProcess(EngineProcess&&) = delete;
    EngineProcess& operator=(const EngineProcess&) = delete;
    EngineProcess& operator=(EngineProcess&&) = delete;
    ~EngineProcess();

    /// Reads what the engine has said. Gives its answer once, and a failure from then on.
    Attempt<std::optional<Actions>> listen();

    bool is_idle() const { return stage_ == Stage::idle; }
    bool is_thinking() const { return stage_ == Stage::thinking; }
    /// Not every engine can clear its board, so any other position needs a new process.
    bool can_follow(const Game& game) const;
    void ask(const Game& game, gomocup::Swap2Form form, const gomocup::Times& times,
             std::chrono::milliseconds patience);

private:
    enum class Stage : std::uint8_t { starting, idle, thinking };

    std::optional<Actions> hear(std::string_view line);

    std::unique_ptr<ChildProcess> child_;
    Rule rule_;
    Stage stage_ = Stage::starting;
    Clock::time_point deadline_;
    /// The position that it is thinking about, or has left on its board. None before any question.
    std::optional<Game> known_;
    /// Whether it holds `known_` as the manager does, so that `TURN` can go on from it.
    bool is_in_step_ = false;
    /// The latest line that the protocol has no place for, to show if no answer follows.
    std::string stray_line_;
    std::optional<Failure> failure_;
};

}  // namespace sebaris::cli
