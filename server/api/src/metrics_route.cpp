// `/metrics`, in Prometheus's text format.
#include <fmt/core.h>

#include "router.hpp"

namespace sebaris::api {
namespace {

/// Names, help and labels are all the program's own, so nothing needs escaping.
class Exposition {
public:
    void gauge(std::string_view name, std::string_view help, auto value) {
        begin(name, "gauge", help);
        sample(name, "", value);
    }

    void counter(std::string_view name, std::string_view help, std::int64_t value) {
        begin(name, "counter", help);
        sample(name, "", value);
    }

    void counters(std::string_view name, std::string_view help,
                  const std::map<std::string, std::int64_t>& by_code) {
        begin(name, "counter", help);
        for (const auto& [code, count] : by_code) {
            sample(name, fmt::format(R"({{code="{}"}})", code), count);
        }
    }

    void histogram(std::string_view name, std::string_view help, const app::Histogram& histogram) {
        constexpr const auto& bounds = app::Histogram::bounds;
        begin(name, "histogram", help);

        std::int64_t count = 0;
        for (std::size_t bucket = 0; bucket < bounds.size(); ++bucket) {
            count += histogram.counts.at(bucket);
            const double bound = seconds(app::Histogram::Duration(bounds.at(bucket)));
            sample(name, fmt::format(R"(_bucket{{le="{}"}})", bound), count);
        }

        count += histogram.counts.back();
        sample(name, R"(_bucket{le="+Inf"})", count);
        sample(name, "_sum", seconds(histogram.total));
        sample(name, "_count", count);
    }

    std::string finish() && { return std::move(text_); }

private:
    static double seconds(std::chrono::duration<double> time) { return time.count(); }

    void begin(std::string_view name, std::string_view type, std::string_view help) {
        text_ += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
    }

    void sample(std::string_view name, std::string_view suffix, auto value) {
        text_ += fmt::format("{}{} {}\n", name, suffix, value);
    }

    std::string text_;
};

void add_traffic(Exposition& page, const Meters& meters) {
    page.gauge("sebaris_sockets", "Open WebSockets.", meters.sockets);
    page.counter("sebaris_requests_total", "HTTP requests.", meters.requests);
    page.counter("sebaris_commands_total", "WebSocket messages.", meters.commands);
    page.counters("sebaris_refusals_total", "Refused requests and commands.", meters.refusals);
    page.histogram("sebaris_move_seconds", "From a move's arrival to its ok.", meters.moves);
}

void add_load(Exposition& page, const app::StoreLoad& load) {
    page.histogram("sebaris_commit_seconds", "From a write's start until it is on disk.",
                   load.commits);
    page.gauge("sebaris_queued_writes", "Writes that wait for the database.", load.waiting_writes);
    page.gauge("sebaris_queued_reads", "Reads that wait for the database.", load.waiting_reads);
}

/// The rest matters most when the database is down, so then these are just left out.
app::Task<> add_census(Exposition& page, app::Application& app) {
    if (!app.referee.is_keeping_time()) co_return;

    try {
        const app::Census census = co_await app.admin.census();
        page.gauge("sebaris_games_in_play", "Games between people.", census.games_in_play);
        page.gauge("sebaris_seeks", "Open seeks.", census.seeks);
        page.gauge("sebaris_queued_replays", "Wins that wait to be replayed.",
                   census.pending_results);
    } catch (const std::exception& failure) {
        app.context.background.report(failure.what());
    }
}

Reply get_metrics(Call& call) {
    Exposition page;
    page.gauge("sebaris_ready", "1 while the database can be written.",
               call.app.referee.is_keeping_time() ? 1 : 0);
    page.gauge("sebaris_games_loaded", "Games in this server's memory.", call.app.tables.size());
    add_traffic(page, call.backend.meters);
    add_load(page, call.app.admin.load());
    for (const Gauge& gauge : call.backend.settings.gauges) {
        page.gauge(gauge.name, gauge.help, gauge.read());
    }
    co_await add_census(page, call.app);

    co_return net::Response{
        .headers = {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"}},
        .body = std::move(page).finish()};
}

}  // namespace

std::span<const Route> metrics_routes() {
    static constexpr std::array routes{Route{"GET", "/metrics", Access::open, get_metrics}};
    return routes;
}

}  // namespace sebaris::api
