#include "runtime/node.hpp"

#include "sebaris/features.hpp"

#include "runtime/log.hpp"
#include "runtime/thread_pool.hpp"

namespace sebaris::server {
namespace {

using namespace std::chrono_literals;

/// How long a stopping server waits for work in hand. Whatever it acknowledged is on disk anyway.
constexpr Millis longest_drain = 5s;
constexpr Millis drain_poll = 5ms;

void drain(Node& node, std::chrono::steady_clock::time_point end) {
    if (node.background.is_idle() || std::chrono::steady_clock::now() >= end)
        return node.loop.stop();
    node.loop.after(drain_poll, [&node, end] { drain(node, end); });
}

}  // namespace

WallTime LoopScheduler::wall_time() {
    return std::chrono::floor<Millis>(std::chrono::system_clock::now());
}

void LoopScheduler::after(Millis delay, std::function<void()> task) {
    if (delay == 0ms) return loop_.post(std::move(task));
    loop_.after(delay, std::move(task));
}

Node::Node(net::EventLoop& given, const Storage& storage, const Limits& limits,
           const Settings& settings)
    : loop(given),
      scheduler(loop),
      background(scheduler, log::trouble),
      context({all_features(), *storage.database, *storage.bus, scheduler, secrets, background,
               [this](const Pool& pool) { return std::make_unique<ThreadPool>(loop, pool); },
               limits, settings}) {}

void Node::stop_when_idle() {
    drain(*this, std::chrono::steady_clock::now() + longest_drain);
}

void Node::check_idle() const {
    if (background.is_idle()) return;

    // Tasks still point into everything here, and a crash is something that the store is for.
    log::error("stopped with work in hand that would not finish");
    std::_Exit(EXIT_FAILURE);
}

}  // namespace sebaris::server
