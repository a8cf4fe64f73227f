// One of a bot's games: when to ask the engine, what to send, and what to do when the engine fails.
#pragma once

#include "sebaris/cli/bot/bot.hpp"
#include "sebaris/cli/remote/online_game.hpp"

#include "engine_process.hpp"

namespace sebaris::cli {

class BotGame {
public:
    using Instant = OnlineGame::Instant;

    BotGame(const std::string& id, const BotOptions& options) : options_(options), online_(id) {}

    OnlineGame& online() { return online_; }
    const OnlineGame& online() const { return online_; }
    /// Whether it is played in minutes, so that its engine cannot wait for a turn to run.
    bool is_timed() const { return is_timed_; }
    void set_terms(const protocol::Terms& terms) { is_timed_ = cli::is_timed(terms); }

    bool has_engine() const { return engine_.has_value(); }
    bool is_due(const Player& bot) const;
    /// Ends an engine that no timed game needs, if it has had nothing to do for so long.
    void release_engine(const Player& bot, std::chrono::seconds idleness, Instant now);

    /// Does what is due without blocking, and gives the command to send, if there is one.
    std::optional<SocketCommand> advance(const Player& bot, Instant now);
    /// The server has refused the last command.
    void retract(const Failure& cause);

private:
    struct Step {
        Game before;
        GameAction action;
    };

    void consult_engine(Instant now);
    void adopt(const EngineProcess::Actions& actions);
    void try_other_swap2_form(const Failure& cause);
    void count_failure(const Failure& cause);
    std::optional<SocketCommand> next_command() const;
    std::optional<std::chrono::milliseconds> time_left(Instant now) const;
    gomocup::Times times(Instant now) const;

    const BotOptions& options_;
    OnlineGame online_;
    bool is_timed_ = false;
    std::optional<EngineProcess> engine_;
    /// One answer can be several actions in Swap2, and each is sent once the last has been seen.
    std::vector<Step> plan_;
    std::optional<std::int64_t> acted_at_seq_;
    Instant acted_at_;
    /// Since the engine's last good answer.
    int failures_ = 0;
    /// None once the engine has failed at every form.
    std::optional<gomocup::Swap2Form> swap2_form_ = gomocup::Swap2Form::points;
};

}  // namespace sebaris::cli
