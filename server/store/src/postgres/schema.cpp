#include "postgres/schema.hpp"

namespace sebaris::server::store {
namespace {

constexpr std::array scripts{
#include "postgresql_migrations.inc"
};

constexpr Lock schema_lock{0};

constexpr Sql select_tables = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()";

std::optional<Failure> objection_to_new(PostgresConnection& db, Schema schema) {
    if (schema == Schema::must_exist) {
        return Failure{"There are no Sebaris tables in " + db.place() +
                       ". Start a server on it once to make them."};
    }
    if (const auto table = db.query(select_tables).one<std::string>()) {
        return Failure{"Another program's tables, such as " + *table + ", are in " + db.place() +
                       ", so it is not empty. Give Sebaris a database or a schema of its own."};
    }
    if (db.ask("SELECT current_setting('server_encoding') IN ('UTF8', 'SQL_ASCII')") == 0) {
        return Failure{"The encoding of " + db.place() + " must be UTF8."};
    }
    return std::nullopt;
}

}  // namespace

bool is_newer(std::int64_t version) {
    return version > std::ssize(scripts);
}

std::optional<Failure> begin_migrating(PostgresConnection& db, Schema schema) {
    db.open_if_closed();
    db.take_any_time();
    db.run_script("BEGIN");
    db.hold(schema_lock, 0);

    if (!db.query({select_tables.head, "AND tablename = 'sebaris_schema'"}).exists()) {
        if (auto objection = objection_to_new(db, schema)) return objection;
        db.run_script(R"(CREATE TABLE sebaris_schema (version BIGINT NOT NULL);
                         INSERT INTO sebaris_schema VALUES (0))");
    }

    const std::int64_t version = db.ask("SELECT version FROM sebaris_schema");
    if (is_newer(version)) {
        return Failure{"A newer version of Sebaris has migrated " + db.place() +
                       " (its schema is " + std::to_string(version) +
                       ", and this program knows up to " + std::to_string(scripts.size()) +
                       "). Run the newer version."};
    }

    if (version < std::ssize(scripts) && schema == Schema::must_exist) {
        return Failure{"An older version of Sebaris is set up in " + db.place() +
                       ". Use that version, or upgrade the servers first."};
    }

    for (const char* migration : std::span(scripts).subspan(version)) {
        db.run_script(migration);
        db.run_script("UPDATE sebaris_schema SET version = version + 1");
    }
    return std::nullopt;
}

}  // namespace sebaris::server::store
