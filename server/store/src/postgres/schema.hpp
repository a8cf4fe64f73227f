// What a PostgreSQL database holds, and how it is brought up to this version's schema.
#pragma once

#include "sebaris/store/postgres.hpp"

#include "postgres/connection.hpp"

namespace sebaris::server::store {

/// Whether a schema of this version may hold what this program cannot read.
bool is_newer(std::int64_t version);

/// Begins a transaction in which no other server looks at the schema, and migrates in it. The
/// caller commits.
std::optional<Failure> begin_migrating(PostgresConnection& db, Schema schema);

/// Gives the failures of `work`, which uses the database at `url`, their words.
template <typename Work>
std::invoke_result_t<Work> explaining(const std::string& url, Work work) {
    if (auto objection = objection_to_url(url)) return Failure{*std::move(objection)};

    try {
        return work();
    } catch (const PostgresError& failure) {
        return Failure{
            std::string("Cannot use ") + failure.what() +
            ". Check that it runs, that the database exists, and that the user in the URL "
            "may make tables in it."};
    }
}

}  // namespace sebaris::server::store
