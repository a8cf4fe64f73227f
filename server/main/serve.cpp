// Joins the parts of a server, and runs it.
#include <algorithm>
#include <csignal>
#include <filesystem>

#include "sebaris/app/application.hpp"
#include "sebaris/app/local_bus.hpp"
#include "sebaris/net/server.hpp"
#include "sebaris/store/sqlite.hpp"

#include "commands.hpp"
#include "log.hpp"
#include "sodium_secrets.hpp"
#include "thread_pool.hpp"

namespace sebaris::server {
namespace {

using namespace std::chrono_literals;

/// How long a stopping server waits for work in hand. Whatever it acknowledged is on disk anyway.
constexpr domain::Millis longest_drain = 5s;
constexpr domain::Millis drain_poll = 5ms;

/// Half the processors, since a hash takes 64 MiB and an engine up to 32 MB.
unsigned worker_threads() {
    return std::clamp(std::thread::hardware_concurrency() / 2, 1U, 4U);
}

class LoopScheduler final : public app::Scheduler {
public:
    explicit LoopScheduler(net::EventLoop& loop) : loop_(loop) {}

    domain::WallTime wall_time() override {
        return std::chrono::floor<domain::Millis>(std::chrono::system_clock::now());
    }

    void after(domain::Millis delay, std::function<void()> task) override {
        if (delay == 0ms) return loop_.post(std::move(task));
        loop_.after(delay, std::move(task));
    }

private:
    net::EventLoop& loop_;
};

void stop_when_idle(net::EventLoop& loop, const app::Background& background, domain::Millis left) {
    if (background.is_idle() || left <= 0ms) return loop.stop();
    loop.after(drain_poll, [&, left] { stop_when_idle(loop, background, left - drain_poll); });
}

net::Limits network_limits(const Options& options) {
    net::Limits limits;
    if (!options.api.limits_rates) limits.connections_per_address = limits.connections;
    return limits;
}

ExitStatus serve_from(app::Store& store, net::EventLoop& loop, const Options& options) {
    LoopScheduler scheduler(loop);
    SodiumSecrets secrets;
    app::LocalBus bus;
    app::Background background(scheduler, log::trouble);

    ThreadPool hashers(loop, {.threads = worker_threads(), .queue = 128, .niceness = 2});
    ThreadPool engines(loop, {.threads = worker_threads(), .queue = 256, .niceness = 2});
    ThreadPool replayers(loop, {.threads = 1, .queue = 1, .niceness = 5});

    app::Application app(
        {store, bus, scheduler, secrets, background, hashers, engines, replayers, options.limits});
    const auto service = api::make_service(app, options.api);

    net::Server server(loop, *service, network_limits(options), options.trusted_proxies);
    if (const auto error = server.listen(options.listen)) {
        log::error(error->message);
        return ExitStatus::failed;
    }

    loop.on_stop_signal([&] {
        log::info("stopping");
        background.stop();
        server.stop([&] { stop_when_idle(loop, background, longest_drain); });
    });

    app.start();
    log::info("Sebaris " + options.api.version + " keeps its data in " +
              std::filesystem::absolute(options.database).string());
    log::info("listening on http://" + server.address());
    loop.run();

    if (!background.is_idle()) {
        // Tasks still point into everything here, and a crash is something that the store is for.
        log::error("stopped with work in hand that would not finish");
        std::_Exit(static_cast<int>(ExitStatus::failed));
    }
    log::info("stopped");
    return ExitStatus::done;
}

}  // namespace

ExitStatus serve(const Options& options) {
    // A closed log pipe or a file size limit is a failed write, not the end of everyone's game.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    net::raise_descriptor_limit();

    net::EventLoop loop;
    const auto post = [&loop](std::function<void()> task) { loop.post(std::move(task)); };
    const auto store = store::open_sqlite(options.database, post);
    if (!store) {
        log::error(store.error().message);
        return ExitStatus::failed;
    }
    return serve_from(**store, loop, options);
}

}  // namespace sebaris::server
