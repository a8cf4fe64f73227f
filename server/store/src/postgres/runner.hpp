// Runs the store's jobs on PostgreSQL, each in a transaction of its own.
#pragma once

#include "sebaris/core/sql/job.hpp"
#include "sebaris/store/opening.hpp"

#include "postgres/connection.hpp"

namespace sebaris::server::store {

std::unique_ptr<Runner> make_postgres_runner(const PostgresAddress& address, Post post);

}  // namespace sebaris::server::store
