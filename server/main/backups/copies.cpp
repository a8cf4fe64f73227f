// `backup`, `restore` and `copy`.
#include <csignal>
#include <iomanip>
#include <iostream>

#include "sebaris/features.hpp"
#include "sebaris/store/backup.hpp"

#include "commands.hpp"
#include "runtime/storage.hpp"

namespace sebaris::server {
namespace {

store::Existing existing_of(const Options& options) {
    return options.force ? store::Existing::replaced : store::Existing::refused;
}

/// Lets a signal end the work in good order. One that is ignored, as under `nohup`, stays so.
std::stop_token stop_at_signals() {
    static std::stop_source source;
    for (const int number : {SIGHUP, SIGINT, SIGTERM}) {
        const auto before = std::signal(number, [](int /*number*/) { source.request_stop(); });
        if (before == SIG_IGN) std::signal(number, SIG_IGN);
    }
    return source.get_token();
}

std::string counted(const store::Contents& contents) {
    return std::to_string(contents.accounts) + " account(s) and " + std::to_string(contents.games) +
           " game(s)";
}

}  // namespace

ExitStatus back_up(const Options& options) {
    if (store::is_postgres_url(options.database)) {
        return fail(
            "backup is for SQLite. On PostgreSQL, run: pg_dump --format custom --file FILE URL");
    }

    const std::stop_token stop = stop_at_signals();
    const auto made = store::back_up(options.database, options.other, existing_of(options), stop);
    if (!made && stop.stop_requested()) return fail("Interrupted. Nothing was written.");
    if (!made) return fail(made.error().message);

    std::cout << "Backed up " << counted(*made) << " to " << options.other << ", and checked it.\n";
    return ExitStatus::done;
}

ExitStatus restore(const Options& options) {
    if (store::is_postgres_url(options.database)) {
        return fail(
            "restore is for SQLite. On PostgreSQL, stop the servers and load what pg_dump wrote "
            "into an empty database: pg_restore --dbname URL FILE");
    }

    const auto restored = store::restore(options.other, options.database, existing_of(options));
    if (!restored) return fail(restored.error().message);

    std::cout << "Restored " << counted(restored->contents) << " to " << options.database << ".\n";
    if (restored->set_aside)
        std::cout << "What was there is now " << restored->set_aside->string() << ".\n";
    return ExitStatus::done;
}

ExitStatus copy(const Options& options) {
    if (store::is_postgres_url(options.database) || !store::is_postgres_url(options.other)) {
        return fail(
            "copy goes from an SQLite file in --database to a postgresql:// URL in --to. "
            "Copy SQLite with backup, and PostgreSQL with pg_dump.");
    }
    if (const auto objection = unless_it_exists(options.database)) return fail(*objection);

    const auto tables =
        store::copy_to_postgres(options.database, options.other, all_features().hooks);
    if (!tables) return fail(tables.error().message);

    for (const auto& [name, rows] : *tables) {
        std::cout << std::setw(12) << rows << "  " << name << '\n';
    }
    std::cout << "Copied, and the counts agree. Start the servers with that URL in --database.\n";
    return ExitStatus::done;
}

}  // namespace sebaris::server
