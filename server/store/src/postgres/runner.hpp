// Runs the store's jobs on PostgreSQL, each in a transaction of its own.
#pragma once

#include "sebaris/store/opening.hpp"

#include "job.hpp"
#include "postgres/connection.hpp"

namespace sebaris::store {

std::unique_ptr<Runner> make_postgres_runner(const PostgresAddress& address, Post post);

}  // namespace sebaris::store
