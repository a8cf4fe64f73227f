// Joins the parts of a server, and runs it.
#include <fstream>

#include <unistd.h>

#include "sebaris/net/server.hpp"

#include "admin_desk.hpp"
#include "admin_socket.hpp"
#include "commands.hpp"
#include "heap.hpp"
#include "node.hpp"

namespace sebaris::server {
namespace {

net::Limits network_limits(const Options& options) {
    net::Limits limits;
    if (!options.api.limits_rates) limits.connections_per_address = limits.connections;
    return limits;
}

/// Saying goodbye to a database that hangs would take longer than Docker waits.
void exit_in_time() {
    std::thread([] {
        std::this_thread::sleep_for(std::chrono::seconds(9));
        std::_Exit(EXIT_FAILURE);
    }).detach();
}

double resident_bytes() {
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * static_cast<double>(::sysconf(_SC_PAGESIZE));
}

api::Settings with_gauges(api::Settings settings, const Node& node,
                          const std::optional<BackupSchedule>& backups) {
    settings.gauges = {
        {"sebaris_queued_hashes", "Passwords that are being hashed, or wait to be.",
         [&] { return static_cast<double>(node.hashers.unfinished()); }},
        {"sebaris_queued_computer_moves", "Moves that the hosted computer owes.",
         [&] { return static_cast<double>(node.engines.unfinished()); }},
        {"sebaris_last_backup_timestamp_seconds", "When the last scheduled backup was made, or 0.",
         [&] { return backups ? static_cast<double>(backups->last_made_s()) : 0; }},
        {"process_resident_memory_bytes", "Resident memory.", resident_bytes},
    };
    return settings;
}

app::Task<> fulfil(const Desk& desk, AdminRequest request,
                   std::shared_ptr<std::promise<AdminAnswer>> promise) {
    promise->set_value(co_await attend(desk, request));
}

AdminSocket::Attend attendant(Node& node, const Desk& desk) {
    return [&](const AdminRequest& request) {
        const auto promise = std::make_shared<std::promise<AdminAnswer>>();
        auto answer = promise->get_future();
        node.loop.post(
            [&, request, promise] { node.background.start(fulfil(desk, request, promise)); });
        return answer;
    };
}

ExitStatus serve_from(const Storage& storage, net::EventLoop& loop, const Options& options) {
    Node node(loop, storage, options.limits);
    std::optional<BackupSchedule> backups;
    const auto service = api::make_service(node.app, with_gauges(options.api, node, backups));

    net::Server server(loop, *service, network_limits(options), options.trusted_proxies);
    if (const auto error = server.listen(options.listen)) {
        log::error(error->message);
        return ExitStatus::failed;
    }

    loop.on_stop_signal([&] {
        log::info("stopping");
        if (store::is_postgres_url(options.database)) exit_in_time();
        node.background.stop();
        server.stop([&] { node.stop_when_idle(); });
    });

    const Desk desk{node.app, options.api.public_url, log::info};
    std::optional<AdminSocket> admin_socket;
    const bool wants_backups = !options.backups.folder.empty();
    if (!store::is_postgres_url(options.database)) {
        admin_socket.emplace(options.database, attendant(node, desk));
        if (wants_backups) backups.emplace(options.database, options.backups);
    } else if (wants_backups) {
        log::info("--backup-folder is for SQLite; back PostgreSQL up with pg_dump");
    }

    node.app.start();
    log::info("Sebaris " + options.api.version + " keeps its data in " + storage.place);
    log::info("listening on http://" + server.address());
    loop.run();

    node.check_idle();
    log::info("stopped");
    return ExitStatus::done;
}

}  // namespace

ExitStatus serve(const Options& options) {
    grow_heap_in_large_steps();
    net::raise_descriptor_limit();

    net::EventLoop loop;
    const auto storage = open_storage(options.database, loop, store::Schema::made_if_missing);
    if (!storage) {
        log::error(storage.error().message);
        return ExitStatus::failed;
    }
    return serve_from(*storage, loop, options);
}

}  // namespace sebaris::server
