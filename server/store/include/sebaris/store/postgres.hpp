// The store on PostgreSQL, which any number of servers may share.
#pragma once

#include <filesystem>
#include <vector>

#include "sebaris/core/bus.hpp"
#include "sebaris/store/opening.hpp"

namespace sebaris::server::store {

/// Whether it begins with `postgresql://` or `postgres://`.
bool is_postgres_url(std::string_view database);

struct SharedStore {
    /// Reaches every server on the database. It must outlive `database`.
    std::unique_ptr<Bus> bus;
    std::unique_ptr<Database> database;
    /// The host and the database, with no password.
    std::string place;
};

enum class Schema : bool { must_exist, made_if_missing };

/// Migrates the database, unless another server does, and joins the servers on it until the store
/// is destroyed. Connections that break are made again. A task that is still waiting at the end
/// never ends.
Result<SharedStore, Failure> open_postgres(const std::string& url, const Hooks& hooks, Post post,
                                           Schema schema = Schema::made_if_missing);

struct CopiedTable {
    std::string name;
    std::int64_t rows = 0;
};

/// Copies all of an SQLite database that no server is using into an empty PostgreSQL one, in one
/// transaction, which commits only if every table has as many rows in both.
Result<std::vector<CopiedTable>, Failure> copy_to_postgres(const std::filesystem::path& file,
                                                           const std::string& url,
                                                           const Hooks& hooks);

}  // namespace sebaris::server::store
