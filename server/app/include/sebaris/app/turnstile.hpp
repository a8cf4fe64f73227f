// Lets tasks through one at a time, in the order in which they came.
#pragma once

#include <list>
#include <memory>

#include "sebaris/app/ports/scheduler.hpp"

namespace sebaris::app {

class Turnstile {
    struct Leave {
        void operator()(Turnstile* turnstile) const;
    };

public:
    /// The next task goes through when this is destroyed.
    using Turn = std::unique_ptr<Turnstile, Leave>;

    explicit Turnstile(Scheduler& scheduler) : scheduler_(scheduler) {}

    Task<Turn> enter();

private:
    Scheduler& scheduler_;
    bool taken_ = false;
    std::list<std::function<void()>> waiting_;
};

}  // namespace sebaris::app
