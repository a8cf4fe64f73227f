// The store that `--database` names, with the bus that suits it.
#pragma once

#include "sebaris/net/event_loop.hpp"
#include "sebaris/store/postgres.hpp"

namespace sebaris::server {

struct Storage {
    std::unique_ptr<Bus> bus;
    std::unique_ptr<Database> database;
    /// For the log, and so with no password.
    std::string place;
};

/// For a command that would otherwise make a new SQLite file, which the host took for the real one.
std::optional<std::string> unless_it_exists(const std::string& database);

/// `loop` must outlive it. A missing SQLite file is always made.
Result<Storage, store::Failure> open_storage(const std::string& database, net::EventLoop& loop,
                                             store::Schema schema);

}  // namespace sebaris::server
