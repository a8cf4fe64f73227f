// Tasks that nobody awaits.
#pragma once

#include <cstddef>
#include <string_view>

#include "sebaris/app/task.hpp"

namespace sebaris::app {

/// Runs tasks to their end, and knows how many are left, so that a server can stop in good order.
class Background {
public:
    using Report = std::function<void(std::string_view failure)>;

    /// `report` hears of each task that ends in an exception.
    explicit Background(Report report) : report_(std::move(report)) {}

    /// Runs the task at once, until it first has to wait.
    void start(Task<> task);

    void report(std::string_view failure) const { report_(failure); }
    bool is_idle() const { return running_ == 0; }

private:
    struct Detached;

    Detached run(Task<> task);

    Report report_;
    std::size_t running_ = 0;
};

}  // namespace sebaris::app
