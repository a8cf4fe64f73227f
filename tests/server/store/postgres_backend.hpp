// The store on a real PostgreSQL, which the test program starts when it first needs one.
#pragma once

#include "sebaris/store/postgres.hpp"

#include "backends.hpp"

namespace sebaris::server::store {

/// A new database of its own.
class PostgresBackend : public ThreadedBackend {
public:
    PostgresBackend();

    /// Each store that is open is another server, with its own of `buses`.
    std::unique_ptr<Database> open() override;
    std::int64_t ask(const std::string& sql) override;

    std::string url;
    std::vector<std::unique_ptr<Bus>> buses;
};

}  // namespace sebaris::server::store
