// Upgrades of an SQLite file, to a schema that a later version might have.
#include <csignal>

#include <sqlite3.h>

#include "sqlite/schema.hpp"
#include "store_fixture.hpp"

namespace sebaris::server::store {
namespace {

namespace fs = std::filesystem;

/// Writes more than SQLite keeps in memory, so that a crash finds some of it on disk.
constexpr const char* big_change = R"(
    ALTER TABLE players ADD COLUMN motto TEXT;
    UPDATE players SET name = upper(name);
    CREATE TABLE filler AS SELECT zeroblob(8000000) AS bytes)";

int add_crash_function(sqlite3* db, char** /*error*/, const sqlite3_api_routines* /*api*/) {
    const auto crash = [](sqlite3_context*, int, sqlite3_value**) {
        std::ignore = std::raise(SIGKILL);
    };
    return sqlite3_create_function(db, "crash", 0, SQLITE_UTF8, nullptr, crash, nullptr, nullptr);
}

class Migrating : public StoreFixture {
protected:
    Migrating() {
        auto made = std::make_unique<FileBackend>();
        files = made.get();
        use(std::move(made));
        add("ana");
        close();
    }

    /// Gives the failure, or nothing.
    std::string upgrade(std::initializer_list<const char*> later) {
        std::vector all(migrations().begin(), migrations().end());
        all.insert(all.end(), later);

        const auto opened = open_sqlite(files->file, all_features().hooks, files->post(), all);
        return opened ? "" : opened.error().message;
    }

    void crash_in_upgrade() {
        sqlite3_auto_extension(reinterpret_cast<void (*)()>(add_crash_function));
        upgrade({big_change, "SELECT crash()"});
    }

    fs::path backup() const {
        return files->file.string() + ".schema-" + std::to_string(migrations().size()) + ".backup";
    }

    void expect_the_old_database() {
        restart();
        EXPECT_EQ(await(store->read(find_token, "ana")).value().account.name, "ana");
        EXPECT_EQ(backend->ask("SELECT count(*) FROM sqlite_schema WHERE name = 'filler'"), 0);
        EXPECT_EQ(backend->ask("SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
    }

    FileBackend* files = nullptr;
};

TEST_F(Migrating, ComesAfterABackupThatTheOldVersionOpens) {
    EXPECT_EQ(upgrade({}), "");
    EXPECT_FALSE(fs::exists(backup()));

    EXPECT_EQ(upgrade({big_change}), "");
    EXPECT_EQ(backend->ask("SELECT count(*) FROM players WHERE name = 'ANA'"), 1);

    files->file = backup();
    expect_the_old_database();
}

TEST_F(Migrating, DoesNotBeginWithoutABackup) {
    fs::create_directory(backup());

    EXPECT_THAT(upgrade({big_change}), HasSubstr("waits for a backup"));
    expect_the_old_database();
}

TEST_F(Migrating, LeavesTheOldDatabaseWholeIfItFails) {
    EXPECT_THAT(upgrade({big_change, "SELECT * FROM missing"}), HasSubstr("missing"));
    expect_the_old_database();
}

TEST_F(Migrating, LeavesTheOldDatabaseWholeIfItIsKilled) {
    EXPECT_EXIT(crash_in_upgrade(), testing::KilledBySignal(SIGKILL), "");
    ASSERT_GT(fs::file_size(files->file.string() + "-wal"), 1'000'000);

    expect_the_old_database();
    close();
    EXPECT_EQ(upgrade({big_change}), "");
}

}  // namespace
}  // namespace sebaris::server::store
