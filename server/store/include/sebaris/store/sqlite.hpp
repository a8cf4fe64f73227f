// The store on an SQLite file.
#pragma once

#include <filesystem>

#include "sebaris/store/opening.hpp"

namespace sebaris::server::store {

/// The name that all names of the file lead to, and beside which its other files are.
std::filesystem::path real_path(std::filesystem::path file);

/// Creates the database, or backs it up and migrates it, and keeps other servers off it while the
/// store lives. The store's destructor joins its threads; a task that is still waiting then never
/// ends.
Result<std::unique_ptr<Database>, Failure> open_sqlite(const std::filesystem::path& file,
                                                       const Hooks& hooks, Post post);

}  // namespace sebaris::server::store
