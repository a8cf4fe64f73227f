#include "metrics.hpp"

#include "sebaris/core/registry.hpp"
#include "sebaris/core/upkeep.hpp"

namespace sebaris::server::status {
namespace {

void add_traffic(MetricsPage& page, const Traffic& traffic) {
    page.gauge("sebaris_sockets", "Open WebSockets.", traffic.sockets);
    page.counter("sebaris_requests_total", "HTTP requests.", traffic.requests);
    page.counter("sebaris_commands_total", "WebSocket messages.", traffic.commands);
    page.counters("sebaris_refusals_total", "Refused requests and commands.", traffic.refusals);
}

void add_load(MetricsPage& page, const StoreLoad& load) {
    page.histogram("sebaris_commit_seconds", "From a write's start until it is on disk.",
                   load.commits);
    page.gauge("sebaris_queued_writes", "Writes that wait for the database.", load.waiting_writes);
    page.gauge("sebaris_queued_reads", "Reads that wait for the database.", load.waiting_reads);
}

std::string count_all(Connection& db) {
    return db.fire(Counting()).page.text();
}

/// The other figures matter most when the database is down, so then these are just left out.
Task<std::string> counts_if_readable(Context& context) {
    try {
        co_return co_await context.database.read(count_all);
    } catch (const std::exception& failure) {
        context.background.report(failure.what());
    }
    co_return "";
}

}  // namespace

Reply get_metrics(Call& call) {
    Context& context = call.context;

    // Only then does it ask the database, whose outage is when the figures matter most.
    if (context.policy.members_only) {
        const auto admitted = co_await context.registry.admit_request(call);
        if (!admitted) co_return admitted.error();
    }
    const bool is_ready = context.service<Heartbeat>().is_steady();

    MetricsPage page;
    page.gauge("sebaris_ready", "1 while the database can be written.", is_ready ? 1 : 0);
    add_traffic(page, context.traffic);
    add_load(page, context.database.load());
    for (const Gauge& gauge : context.settings.gauges) {
        page.gauge(gauge);
    }

    Measuring measuring{page};
    co_await context.tell(measuring);

    std::string text = page.text();
    if (is_ready) text += co_await counts_if_readable(context);
    co_return net::Response{
        .headers = {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"}},
        .body = std::move(text)};
}

}  // namespace sebaris::server::status
