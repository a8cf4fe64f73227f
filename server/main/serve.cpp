// Joins the parts of a server, and runs it.
#include <fstream>

#include <unistd.h>

#include "sebaris/accounts/tickets.hpp"
#include "sebaris/core/api/service.hpp"
#include "sebaris/net/server.hpp"

#include "admin/socket.hpp"
#include "backups/file_backups.hpp"
#include "commands.hpp"
#include "runtime/heap.hpp"
#include "runtime/node.hpp"

namespace sebaris::server {
namespace {

net::Limits network_limits(const Options& options) {
    net::Limits limits;
    if (!options.limits.enforced) limits.connections_per_address = limits.connections;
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

double last_backup_s(const std::optional<FileBackups>& backups) {
    const auto last = backups ? backups->last_scheduled() : std::nullopt;
    return std::chrono::duration<double>(last.value_or(WallTime()).time_since_epoch()).count();
}

std::vector<Gauge> gauges_of(const std::optional<FileBackups>& backups) {
    return {
        {"sebaris_last_backup_timestamp_seconds", "When the last scheduled backup was made, or 0.",
         [&] { return last_backup_s(backups); }},
        {"process_resident_memory_bytes", "Resident memory.", resident_bytes},
    };
}

Task<> fulfil(Context& context, AdminRequest request,
              std::shared_ptr<std::promise<AdminAnswer>> promise) {
    promise->set_value(co_await moderation::carry_out(context, request, log::info));
}

AdminSocket::Attend attendant(Node& node) {
    return [&](const AdminRequest& request) {
        const auto promise = std::make_shared<std::promise<AdminAnswer>>();
        auto answer = promise->get_future();
        node.loop.post([&, request, promise] {
            node.background.start(fulfil(node.context, request, promise));
        });
        return answer;
    };
}

/// Where a browser on this machine finds the server, unless the host has given its address.
std::string site_of(const Settings& settings, std::string address) {
    if (address.starts_with("0.0.0.0:") || address.starts_with("[::]:")) {
        address.replace(0, address.rfind(':'), "localhost");
    }
    return settings.public_url.value_or("http://" + address + '/');
}

Task<> log_first_hosts_link(Context& context, std::string site) {
    const auto secret = co_await accounts::offer_hosting(context);
    if (!secret) co_return;

    log::info("This server has no host. To become it, open this link within a day: " + site +
              "host#" + *secret);
}

ExitStatus serve_from(const Storage& storage, net::EventLoop& loop, const Options& options) {
    Node node(loop, storage, options.limits, options.settings);
    std::optional<FileBackups> backups;
    node.context.settings.gauges = gauges_of(backups);
    const auto service = make_service(node.context);

    net::Server server(loop, *service, network_limits(options), options.trusted_proxies);
    if (const auto error = server.listen(options.listen)) {
        log::error(error->message + ". Change --listen or SEBARIS_LISTEN.");
        return ExitStatus::failed;
    }

    const auto stop = [&] {
        if (node.background.is_stopping()) return;

        log::info("stopping");
        if (store::is_postgres_url(options.database)) exit_in_time();
        if (backups) backups->stop();
        node.background.stop();
        server.stop([&] { node.stop_when_idle(); });
    };
    loop.on_stop_signal(stop);

    ExitStatus status = ExitStatus::done;
    const auto news = storage.bus->subscribe({}, [&](const Notice& notice) {
        if (!notice.is<notice::SchemaMovedOn>()) return;

        log::error("A newer version of Sebaris has migrated " + storage.place +
                   ". Run the newer version.");
        status = ExitStatus::failed;
        stop();
    });

    std::optional<AdminSocket> admin_socket;
    if (!store::is_postgres_url(options.database)) {
        admin_socket.emplace(options.database, attendant(node));
        node.context.settings.backups = &backups.emplace(loop, options.database, options.backups);
    } else if (!options.backups.folder.empty()) {
        log::info("--backup-folder is for SQLite; back PostgreSQL up with pg_dump");
    }

    node.context.start();
    log::info("Sebaris " + options.settings.version + " keeps its data in " + storage.place);
    log::info("listening on http://" + server.address());
    node.background.persist([&, site = site_of(options.settings, server.address())] {
        return log_first_hosts_link(node.context, site);
    });
    loop.run();

    node.check_idle();
    log::info("stopped");
    return status;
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
