// What an SQLite file holds, and how it is brought up to this version's schema.
#pragma once

#include "sqlite/connection.hpp"

namespace sebaris::store {

/// The number of migrations that this program has.
std::int64_t latest_version();

/// 0 for an empty database; none for another program's.
std::optional<std::int64_t> version_of(SqliteConnection& db);

/// Runs the migrations after `version`, all in one transaction.
void migrate(SqliteConnection& db, std::int64_t version);

/// Throws if the first row of a table cannot be read. Checking every page would make a start as
/// slow as the database is large.
void probe_tables(SqliteConnection& db);

}  // namespace sebaris::store
