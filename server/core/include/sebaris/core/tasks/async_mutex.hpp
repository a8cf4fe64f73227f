// Lets tasks through one at a time, in the order in which they came.
#pragma once

#include <list>
#include <memory>

#include "sebaris/core/tasks/scheduler.hpp"

namespace sebaris::server {

class AsyncMutex {
    struct Unlock {
        void operator()(AsyncMutex* mutex) const;
    };

public:
    /// The next task goes through when this is destroyed.
    using Guard = std::unique_ptr<AsyncMutex, Unlock>;

    explicit AsyncMutex(Scheduler& scheduler) : scheduler_(scheduler) {}

    Task<Guard> lock();

private:
    Scheduler& scheduler_;
    bool locked_ = false;
    std::list<std::function<void()>> waiting_;
};

}  // namespace sebaris::server
