// Simulated time and chance. The same seed gives the same run.
#pragma once

#include <map>
#include <random>
#include <stdexcept>

#include "sebaris/core/tasks/scheduler.hpp"

namespace sebaris::server::simulation {

using namespace std::chrono_literals;

/// A promise of the server's that the run has found broken.
class Violation : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline void require(bool holds, const char* promise) {
    if (!holds) throw Violation(promise);
}

class Timeline final : public Scheduler {
public:
    explicit Timeline(std::uint32_t seed) : random_(seed) {}

    Millis now() const { return now_; }

    /// Runs begin just before a new year, so that some wins fall in another month.
    WallTime wall_time() override {
        return std::chrono::sys_days(std::chrono::year(2027) / 1 / 1) - 1min + now_;
    }

    SteadyTime steady_time() override { return SteadyTime(now_); }

    /// Tasks for the same instant run in the order given.
    void after(Millis delay, std::function<void()> task) override {
        tasks_.emplace(now_ + delay, std::move(task));
    }

    /// False if nothing is left to do.
    bool step() {
        if (tasks_.empty()) return false;

        const auto next = tasks_.extract(tasks_.begin());
        now_ = next.key();
        next.mapped()();
        return true;
    }

    std::uint32_t number() { return static_cast<std::uint32_t>(random_()); }
    int below(std::size_t bound) { return static_cast<int>(number() % bound); }
    bool one_in(int times) { return below(times) == 0; }
    Millis up_to(Millis most) { return Millis(below(most.count() + 1)); }

    template <typename Values>
    auto& any_of(Values& values) {
        return *std::next(std::begin(values), below(std::size(values)));
    }

private:
    std::mt19937 random_;
    Millis now_{};
    std::multimap<Millis, std::function<void()>> tasks_;
};

}  // namespace sebaris::server::simulation
