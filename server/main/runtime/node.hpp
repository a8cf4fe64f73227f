// The features on real time, threads and secrets: a server, less its network.
#pragma once

#include "sebaris/core/context.hpp"

#include "runtime/sodium_secrets.hpp"
#include "runtime/storage.hpp"

namespace sebaris::server {

class LoopScheduler final : public Scheduler {
public:
    explicit LoopScheduler(net::EventLoop& loop) : loop_(loop) {}

    WallTime wall_time() override;
    SteadyTime steady_time() override { return std::chrono::steady_clock::now(); }
    void after(Millis delay, std::function<void()> task) override;

private:
    net::EventLoop& loop_;
};

struct Node {
    Node(net::EventLoop& given, const Storage& storage, const Limits& limits,
         const Settings& settings);

    /// Ends the loop's `run` once the work in hand is done, or has had its time.
    void stop_when_idle();
    /// After the loop has ended. Ends the process if tasks are left.
    void check_idle() const;

    net::EventLoop& loop;
    LoopScheduler scheduler;
    SodiumSecrets secrets;
    Background background;
    Context context;
};

}  // namespace sebaris::server
