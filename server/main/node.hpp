// The use cases on real time, threads and secrets: a server, less its network.
#pragma once

#include "sebaris/app/application.hpp"

#include "sodium_secrets.hpp"
#include "storage.hpp"
#include "thread_pool.hpp"

namespace sebaris::server {

class LoopScheduler final : public app::Scheduler {
public:
    explicit LoopScheduler(net::EventLoop& loop) : loop_(loop) {}

    domain::WallTime wall_time() override;
    void after(domain::Millis delay, std::function<void()> task) override;

private:
    net::EventLoop& loop_;
};

struct Node {
    Node(net::EventLoop& given, const Storage& storage, const app::Limits& limits);

    /// Ends the loop's `run` once the work in hand is done, or has had its time.
    void stop_when_idle();
    /// After the loop has ended. Ends the process if tasks are left.
    void check_idle() const;

    net::EventLoop& loop;
    LoopScheduler scheduler;
    SodiumSecrets secrets;
    app::Background background;

    ThreadPool hashers;
    ThreadPool engines;
    ThreadPool replayers;

    app::Application app;
};

}  // namespace sebaris::server
