// The store on an SQLite file.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "sebaris/app/ports/store.hpp"
#include "sebaris/rules/result.hpp"

namespace sebaris::store {

/// Runs a function on the I/O thread, later. Any thread may call it until the store is destroyed.
using Post = std::function<void(std::function<void()>)>;

struct OpenError {
    /// Names the cause and the fix.
    std::string message;
};

/// Creates or migrates the database, and keeps other servers off it while the store lives.
/// The store's destructor joins its threads; a task that is still waiting then never ends.
Result<std::unique_ptr<app::Store>, OpenError> open_sqlite(const std::filesystem::path& file,
                                                           Post post);

}  // namespace sebaris::store
