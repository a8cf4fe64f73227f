// Opens an SQLite file for a server, or says why not.
#include <sqlite3.h>

#include "sebaris/store/backup.hpp"

#include "sqlite/draft_file.hpp"
#include "sqlite/game_time.hpp"
#include "sqlite/schema.hpp"
#include "sqlite/threaded_runner.hpp"
#include "steady_time.hpp"
#include "store_limits.hpp"

namespace sebaris::server::store {
namespace {

namespace fs = std::filesystem;

using Mode = SqliteConnection::Mode;

Failure not_ours(const fs::path& file) {
    return {file.string() +
            " is not a Sebaris database, or its start is damaged. Choose another file with "
            "--database, or restore a backup."};
}

Failure explain(const fs::path& file, const SqliteError& failure) {
    const std::string cause = std::string(": ") + failure.what() + ". ";
    switch (failure.code) {
        case SQLITE_NOTADB: return not_ours(file);
        case SQLITE_CORRUPT:
        case SQLITE_CONSTRAINT:
        case SQLITE_ERROR:
            return {file.string() + " is damaged" + cause +
                    "Set it aside with its -wal file, if it has one, and restore a backup."};
        case SQLITE_BUSY:
            return {"Another program is writing to " + file.string() + ". Close it first."};
        default:
            return {"Cannot use " + file.string() + cause +
                    "Check that its disk is sound and has room, and that the server's user may "
                    "write it and its -wal and -shm files."};
    }
}

/// Clears up after a restore that was killed, unless the server would then start with nothing.
std::optional<Failure> settle_restore(const fs::path& file) {
    const auto drafts = drafts_of(file);
    if (!drafts.empty() && !holds_data(file)) {
        return Failure{"A restore to " + file.string() +
                       " was interrupted. Run it again, or remove " + file.string() +
                       ".unfinished-* to start with an empty database."};
    }

    for (const fs::path& draft : drafts) {
        std::error_code ignored;
        fs::remove(draft, ignored);
    }
    return std::nullopt;
}

/// Only reads, so a file that is refused stays as it was.
Result<std::int64_t, Failure> inspect(SqliteConnection& db, const fs::path& file, Migrations all) {
    const auto version = version_of(db);
    // SQLite takes a file of one byte for an empty one.
    std::error_code unknown;
    if (!version || fs::file_size(file, unknown) == 1) return not_ours(file);
    if (*version > std::ssize(all)) return too_new(file, *version);

    probe_tables(db);
    return *version;
}

std::optional<Failure> back_up_before_migrating(const fs::path& file, std::int64_t version) {
    const fs::path copy = file.string() + ".schema-" + std::to_string(version) + ".backup";
    const auto made = back_up(file, copy, Existing::replaced);
    if (made) return std::nullopt;

    return Failure{"The database needs a migration, which waits for a backup. " +
                   made.error().message};
}

std::optional<Failure> prepare_to_write(SqliteConnection& db, const fs::path& file) {
    make_private(file);
    if (db.query("PRAGMA journal_mode = WAL").one<std::string>() != "wal") {
        return Failure{"The file system of " + file.string() +
                       " cannot hold a write-ahead log. Keep the database on a local disk."};
    }

    // What a deleted account leaves is overwritten, however SQLite was built.
    db.run_script("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
    db.checkpoint_on_close(true);
    db.take_over_checkpoints();
    return std::nullopt;
}

std::unique_ptr<SqliteConnection> open_reader(const fs::path& file, const Hooks& hooks) {
    auto reader = std::make_unique<SqliteConnection>(file, Mode::read, &hooks);
    // Reading opens the log, for which there may be no descriptor later.
    reader->ask("SELECT instant FROM game_time");
    return reader;
}

Result<std::unique_ptr<Database>, Failure> open_claimed(const fs::path& file, DatabaseLock lock,
                                                        const Hooks& hooks, Post post,
                                                        Migrations all) {
    const bool had_log = has_write_ahead_log(file);
    OpenDatabase database{.lock = std::move(lock),
                          .writer = std::make_unique<SqliteConnection>(file, Mode::write, &hooks)};
    SqliteConnection& writer = *database.writer;
    writer.checkpoint_on_close(!had_log);

    const auto version = inspect(writer, file, all);
    if (!version) return version.error();
    if (*version > 0 && *version < std::ssize(all)) {
        if (auto failure = back_up_before_migrating(file, *version)) return *std::move(failure);
    }
    if (auto failure = prepare_to_write(writer, file)) return *std::move(failure);

    migrate(writer, *version, all);
    auto time = start_alone(writer, steady_time);
    while (database.readers.size() < limits::readers) {
        database.readers.push_back(open_reader(file, hooks));
    }

    auto runner = make_threaded_runner(std::move(database), std::move(post));
    return std::make_unique<Database>(std::move(runner), std::move(time), sole_node);
}

}  // namespace

Result<std::unique_ptr<Database>, Failure> open_sqlite(const fs::path& file, const Hooks& hooks,
                                                       Post post) {
    return open_sqlite(file, hooks, std::move(post), migrations());
}

Result<std::unique_ptr<Database>, Failure> open_sqlite(const fs::path& file, const Hooks& hooks,
                                                       Post post, Migrations all) {
    auto claimed = claim_file(file, Missing::created);
    if (!claimed) return claimed.error();
    if (auto failure = settle_restore(claimed->path)) return *std::move(failure);

    try {
        return open_claimed(claimed->path, std::move(claimed->lock), hooks, std::move(post), all);
    } catch (const SqliteError& failure) {
        return explain(claimed->path, failure);
    } catch (const DamagedRow& failure) {
        return explain(claimed->path, SqliteError(SQLITE_CORRUPT, failure.what()));
    }
}

}  // namespace sebaris::server::store
