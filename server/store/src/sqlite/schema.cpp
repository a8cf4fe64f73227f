#include "sqlite/schema.hpp"

namespace sebaris::server::store {
namespace {

/// "Sbrs" in ASCII.
constexpr std::int64_t application_id = 0x53627273;

constexpr std::array scripts{
#include "sqlite_migrations.inc"
};

}  // namespace

Migrations migrations() {
    return scripts;
}

std::optional<std::int64_t> version_of(SqliteConnection& db) {
    const std::int64_t application = db.ask("PRAGMA application_id");
    const std::int64_t version = db.ask("PRAGMA user_version");
    if (application == application_id && version > 0) return version;

    const bool unmarked = application == 0 && version == 0;
    if (unmarked && db.ask("SELECT count(*) FROM sqlite_schema") == 0) return 0;
    return std::nullopt;
}

Failure too_new(const std::filesystem::path& file, std::int64_t version) {
    return {file.string() + " was written by a newer version of Sebaris (its schema is " +
            std::to_string(version) + ", and this program knows up to " +
            std::to_string(scripts.size()) +
            "). Run the newer version, or restore a backup from before the upgrade."};
}

void migrate(SqliteConnection& db, std::int64_t version, Migrations all) {
    if (version == std::ssize(all)) return;

    db.begin_writing();
    for (const char* migration : all.subspan(version)) {
        db.run_script(migration);
    }
    db.run_script("PRAGMA application_id = " + std::to_string(application_id));
    db.run_script("PRAGMA user_version = " + std::to_string(all.size()));
    db.execute("COMMIT");
}

void probe_tables(SqliteConnection& db) {
    constexpr Sql probes = R"(SELECT printf('SELECT * FROM "%w" LIMIT 1', name)
                              FROM sqlite_schema WHERE type = 'table')";
    for (const std::string& probe : db.query(probes).all<std::string>()) {
        db.run_script(probe);
    }
}

}  // namespace sebaris::server::store
