#include "sebaris/store/backup.hpp"

#include <algorithm>
#include <array>

#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sqlite/draft_file.hpp"
#include "sqlite/files.hpp"
#include "sqlite/schema.hpp"

namespace sebaris::server::store {
namespace {

namespace fs = std::filesystem;

using Mode = SqliteConnection::Mode;

Failure damaged(const fs::path& file, const std::string& how) {
    return {file.string() + " is damaged: " + how + ". Nothing was written."};
}

std::optional<Failure> objection_to_source(const fs::path& file) {
    if (!fs::is_regular_file(file)) return Failure{"There is no file " + file.string() + '.'};

    SqliteConnection db(file, Mode::read);
    const auto version = version_of(db);
    if (!version || version == 0) return Failure{file.string() + " is not a Sebaris database."};
    if (*version > std::ssize(migrations())) return too_new(file, *version);
    return std::nullopt;
}

/// Reads every page of a copy, and compares each index with its table.
Result<Contents, Failure> check(const fs::path& source, const DraftFile& copy,
                                const std::stop_token& stop) {
    SqliteConnection db(copy.path(), Mode::read);
    db.give_up_at(stop);

    const std::string verdict = db.query("PRAGMA integrity_check(1)").one<std::string>().value();
    if (verdict != "ok") return damaged(source, verdict);
    if (db.query("SELECT 1 FROM pragma_foreign_key_check LIMIT 1").exists()) {
        return damaged(source, "some rows refer to others that are missing");
    }

    return Contents{
        .accounts = db.ask("SELECT count(*) FROM players WHERE id > 0 AND password_hash <> ''"),
        .games = db.ask("SELECT count(*) FROM games")};
}

/// SQLite's stepwise backup would begin again at every write of a running server.
Result<Contents, Failure> copy_into(const fs::path& source, const DraftFile& copy,
                                    const std::stop_token& stop) {
    SqliteConnection db(source, Mode::read);
    db.give_up_at(stop);
    db.execute("VACUUM INTO $1", copy.path().string());

    sync_to_disk(copy.path());
    return check(source, copy, stop);
}

/// Gives the failures of `work` their words.
template <typename Work>
std::invoke_result_t<Work> copying(const fs::path& from, const fs::path& to, Work work) {
    const std::string what = "Cannot copy " + from.string() + " to " + to.string() + ": ";
    try {
        if (auto objection = objection_to_source(from)) return *std::move(objection);
        return work();
    } catch (const SqliteError& failure) {
        if (failure.code == SQLITE_NOTADB)
            return Failure{from.string() + " is not a Sebaris database."};
        if (failure.code == SQLITE_CORRUPT) return damaged(from, failure.what());
        return Failure{what + failure.what() + '.'};
    } catch (const fs::filesystem_error& failure) {
        return Failure{what + failure.code().message() + '.'};
    }
}

bool is_file_of(const fs::path& database, const fs::path& file) {
    return std::ranges::any_of(
        std::array{"", "-wal", "-shm", ".lock", ".sock"},
        [&](const char* suffix) { return beside(database, suffix) == file; });
}

/// Gives `file` a second name, or a copy where the file system has no hard links.
void keep_as(const fs::path& file, const fs::path& name) {
    std::error_code refused;
    fs::create_hard_link(file, name, refused);
    if (!refused) return;

    fs::copy_file(file, name);
    sync_to_disk(name);
}

/// Moves the log's writes into the database, which is then whole without it. Returns false if
/// another program is in the way.
bool absorb_log(const fs::path& database) {
    if (!holds_data(database) || !holds_data(beside(database, "-wal"))) return true;

    try {
        SqliteConnection db(database, Mode::write);
        db.checkpoint_on_close(false);
        db.run_script("PRAGMA synchronous = FULL");
        return db.ask("PRAGMA wal_checkpoint(TRUNCATE)") == 0;
    } catch (const SqliteError& failure) {
        // Damage is what a restore is for. The log is then kept beside what is set aside.
        const auto damage = std::array{SQLITE_CORRUPT, SQLITE_NOTADB, SQLITE_ERROR};
        if (std::ranges::count(damage, failure.code) == 0) throw;
        return true;
    }
}

/// The database keeps its own name too, so that there is never a moment without one.
fs::path set_aside(const fs::path& database) {
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside) || has_write_ahead_log(aside);
         ++number) {
        aside = database.string() + ".replaced-" + std::to_string(number);
    }

    if (fs::exists(database)) keep_as(database, aside);
    if (holds_data(beside(database, "-wal"))) {
        keep_as(beside(database, "-wal"), beside(aside, "-wal"));
    }
    sync_to_disk(database.parent_path());
    return aside;
}

/// What root restores must still belong to the server's user.
void give_to_owner_of(const fs::path& model, const fs::path& file) {
    struct stat status{};
    if (::geteuid() != 0 || ::stat(model.c_str(), &status) != 0) return;
    std::ignore = ::chown(file.c_str(), status.st_uid, status.st_gid);
}

}  // namespace

Result<Contents, Failure> back_up(const fs::path& database, const fs::path& copy, Existing existing,
                                  const std::stop_token& stop) {
    const fs::path from = real_path(database);
    const fs::path to = real_path(copy);

    return copying(from, to, [&]() -> Result<Contents, Failure> {
        if (is_file_of(from, to))
            return Failure{to.string() + " is a file of the database itself."};
        if (fs::exists(to) && !fs::is_regular_file(to)) {
            return Failure{to.string() + " is not a file. Give the backup a file's name."};
        }
        if (fs::exists(to) && existing == Existing::refused) {
            return Failure{to.string() +
                           " exists. Choose another name, or replace it with --force."};
        }
        if (holds_data(beside(to, "-wal"))) {
            return Failure{to.string() +
                           " has a -wal file, so it may be in use. Choose another name."};
        }

        const DraftFile draft(to);
        auto contents = copy_into(from, draft, stop);
        if (contents && stop.stop_requested()) throw SqliteError(SQLITE_INTERRUPT, "interrupted");
        if (contents) draft.publish();
        return contents;
    });
}

std::int64_t bytes_in_use(const fs::path& database) {
    SqliteConnection db(database, Mode::read);
    return db.ask(R"(SELECT (page_count - freelist_count) * page_size
                     FROM pragma_page_count, pragma_freelist_count, pragma_page_size)");
}

Result<Restored, Failure> restore(const fs::path& copy, const fs::path& database,
                                  Existing existing) {
    const fs::path from = real_path(copy);
    const fs::path to = real_path(database);

    return copying(from, to, [&]() -> Result<Restored, Failure> {
        if (from == to) return Failure{from.string() + " is the database itself."};

        const auto claimed = claim_file(to, Missing::left);
        if (!claimed) return claimed.error();

        // A log that was left behind has the last writes of a database that is now elsewhere.
        const fs::path present = holds_data(to) ? to : beside(to, "-wal");
        const bool replaces = holds_data(present);
        if (replaces && existing == Existing::refused) {
            return Failure{present.string() +
                           " exists. Add --force to set it aside and restore over it."};
        }

        const DraftFile draft(to);
        const auto contents = copy_into(from, draft, {});
        if (!contents) return contents.error();

        const fs::path model = replaces ? present : to.parent_path();
        give_to_owner_of(model, draft.path());
        give_to_owner_of(model, beside(to, ".lock"));

        if (!absorb_log(to)) {
            return Failure{"Another program is using " + to.string() + ". Close it first."};
        }

        Restored restored{.contents = *contents};
        if (replaces) restored.set_aside = set_aside(to);

        // The old log would corrupt the new database, so it must be gone first, also from the disk.
        fs::remove(beside(to, "-wal"));
        fs::remove(beside(to, "-shm"));
        sync_to_disk(to.parent_path());
        draft.publish();
        return restored;
    });
}

}  // namespace sebaris::server::store
