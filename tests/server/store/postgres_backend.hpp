// The store on a real PostgreSQL, which the test program starts when it first needs one.
#pragma once

#include "sebaris/store/postgres.hpp"

#include "backends.hpp"

namespace sebaris::store {

/// A new database of its own.
class PostgresBackend : public ThreadedBackend {
public:
    PostgresBackend();

    /// Each store that is open is another server, with its own of `buses`.
    std::unique_ptr<app::Store> open() override;
    std::int64_t ask(const std::string& sql) override;

    std::string url;
    std::vector<std::unique_ptr<app::Bus>> buses;
};

}  // namespace sebaris::store
