// What else a busy server has to do: logins, replays and spectators. Each kind runs on threads of
// its own, so that it never holds up the thread that times the moves.
#pragma once

#include <atomic>
#include <future>
#include <vector>

#include "answers.hpp"
#include "commands.hpp"

namespace sebaris::load {

/// Real wins over Expert, each with a seed of its own.
std::vector<protocol::Win> wins_over_expert(int count);

struct Chores {
    std::int64_t logins = 0;
    std::int64_t replays = 0;
    /// Moves that every spectator has received.
    std::int64_t watched_moves = 0;
};

class Bystanders {
public:
    Bystanders(Port port, const ContentionOptions& options, std::vector<protocol::Win> wins);
    Bystanders(const Bystanders&) = delete;
    Bystanders& operator=(const Bystanders&) = delete;
    ~Bystanders() { stopping_ = true; }

    Chores done() const { return {logins_, replays_, watched_moves_}; }

    /// Whether each kind that was asked for has done its work once. Throws what a thread threw.
    bool are_under_way();

    /// The times from one verdict to the next.
    struct ReplayTimes {
        std::vector<Duration> new_wins;
        std::vector<Duration> repeated_wins;
    };

    /// Waits for the threads, and throws what one threw.
    ReplayTimes stop();

private:
    void start(std::function<void()> work);
    void log_in(int number);
    void send_wins();
    void watch();

    Port port_;
    ContentionOptions options_;
    std::vector<protocol::Win> wins_;
    ReplayTimes replay_times_;

    std::atomic<bool> stopping_ = false;
    std::atomic<std::int64_t> logins_ = 0;
    std::atomic<std::int64_t> replays_ = 0;
    std::atomic<std::int64_t> watched_moves_ = 0;
    /// Last, so that the threads end before what they use.
    std::vector<std::future<void>> threads_;
};

}  // namespace sebaris::load
