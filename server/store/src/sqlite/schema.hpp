// What an SQLite file holds, and how it is brought up to this version's schema.
#pragma once

#include "sebaris/store/sqlite.hpp"

#include "sqlite/connection.hpp"

namespace sebaris::server::store {

/// Scripts in the order of their numbers. A schema's version is how many of them have run.
using Migrations = std::span<const char* const>;

/// This program's own.
Migrations migrations();

/// 0 for an empty database; none for another program's.
std::optional<std::int64_t> version_of(SqliteConnection& db);

Failure too_new(const std::filesystem::path& file, std::int64_t version);

/// Runs the migrations after `version`, all in one transaction.
void migrate(SqliteConnection& db, std::int64_t version, Migrations all = migrations());

/// Throws if the first row of a table cannot be read. Checking every page would make a start as
/// slow as the database is large.
void probe_tables(SqliteConnection& db);

/// As a version of the program with these migrations would open it.
Result<std::unique_ptr<Database>, Failure> open_sqlite(const std::filesystem::path& file,
                                                       const Hooks& hooks, Post post,
                                                       Migrations all);

}  // namespace sebaris::server::store
