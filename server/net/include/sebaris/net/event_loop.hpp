// The one I/O thread's queue of work: sockets, timers, signals and tasks from other threads.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace sebaris::net {

/// Must outlive every `Server`, and every callback that one has handed out.
class EventLoop {
public:
    using Task = std::function<void()>;
    struct Engine;

    EventLoop();
    EventLoop(const EventLoop&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;
    ~EventLoop();

    /// Runs tasks on the calling thread until `stop`, and may then be called again.
    void run();

    /// Makes `run` return after the current task. Safe from any thread.
    void stop();

    /// Queues `task` behind those already posted. Safe from any thread.
    void post(Task task);

    /// Runs `task` once, after `delay` on the steady clock. Safe from any thread.
    void after(std::chrono::nanoseconds delay, Task task);

    /// Runs `task` at the first SIGTERM or SIGINT. A second one ends the process as usual.
    void on_stop_signal(Task task);

    /// Opaque outside this library.
    Engine& engine() { return *engine_; }

private:
    std::unique_ptr<Engine> engine_;
};

}  // namespace sebaris::net
