#include "sebaris/net/event_loop.hpp"

#include <csignal>

#include <boost/asio/signal_set.hpp>

#include "asio.hpp"

namespace sebaris::net {

EventLoop::EventLoop() : engine_(std::make_unique<Engine>()) {}

EventLoop::~EventLoop() = default;

void EventLoop::run() {
    engine_->context.run();
    engine_->context.restart();
}

void EventLoop::stop() {
    engine_->context.stop();
}

void EventLoop::post(Task task) {
    asio::post(engine_->context, std::move(task));
}

void EventLoop::after(std::chrono::nanoseconds delay, Task task) {
    const auto timer = std::make_shared<Timer>(engine_->context, delay);
    timer->async_wait([timer, task = std::move(task)](ErrorCode error) {
        if (!error) task();
    });
}

void EventLoop::on_stop_signal(Task task) {
    const auto signals =
        std::make_shared<asio::basic_signal_set<Executor>>(engine_->context, SIGTERM, SIGINT);
    signals->async_wait([signals, task = std::move(task)](ErrorCode error, int /*signal*/) {
        signals->clear();
        if (!error) task();
    });
}

}  // namespace sebaris::net
