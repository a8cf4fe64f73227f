// What opening a store takes and gives, whichever database it is on.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "sebaris/core/sql/database.hpp"
#include "sebaris/rules/result.hpp"

namespace sebaris::server::store {

/// Runs a function on the I/O thread, later. Any thread may call it until the store is destroyed.
using Post = std::function<void(std::function<void()>)>;

struct Failure {
    /// Names the cause and the fix.
    std::string message;
    /// Another server or command has the database to itself.
    bool is_in_use = false;
};

}  // namespace sebaris::server::store
