#include "sebaris/store/backup.hpp"

#include <algorithm>
#include <cerrno>

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sqlite/files.hpp"
#include "sqlite/schema.hpp"

namespace sebaris::server::store {
namespace {

namespace fs = std::filesystem;

using Mode = SqliteConnection::Mode;

[[noreturn]] void fail_to_write(const fs::path& file) {
    throw fs::filesystem_error("", file, std::error_code(errno, std::generic_category()));
}

void sync(const fs::path& path) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (file.number() < 0 || ::fsync(file.number()) != 0) fail_to_write(path);
}

/// A private file beside its destination, which is removed unless it gets there.
class Draft {
public:
    explicit Draft(fs::path destination) : destination_(std::move(destination)) {
        std::string name = destination_.string().append(unfinished_suffix).append("XXXXXX");
        const Descriptor file(::mkostemp(name.data(), O_CLOEXEC));
        if (file.number() < 0) fail_to_write(destination_);
        path_ = name;
    }

    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    ~Draft() {
        std::error_code ignored;
        fs::remove(path_, ignored);
        fs::remove(beside(path_, "-journal"), ignored);
    }

    const fs::path& path() const { return path_; }

    void publish() const {
        fs::rename(path_, destination_);
        sync(destination_.parent_path());
    }

private:
    fs::path destination_;
    fs::path path_;
};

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
Result<Contents, Failure> check(const fs::path& source, const Draft& copy,
                                const std::stop_token& stop) {
    SqliteConnection db(copy.path(), Mode::read);
    db.give_up_at(stop);

    const std::string verdict = db.query("PRAGMA integrity_check(1)").one<std::string>().value();
    if (verdict != "ok") return damaged(source, verdict);
    if (db.query("SELECT 1 FROM pragma_foreign_key_check LIMIT 1").exists()) {
        return damaged(source, "some rows refer to others that are missing");
    }

    return Contents{.accounts = db.ask("SELECT count(*) FROM players WHERE password_hash <> ''"),
                    .games = db.ask("SELECT count(*) FROM games")};
}

/// SQLite's stepwise backup would begin again at every write of a running server.
Result<Contents, Failure> copy_into(const fs::path& source, const Draft& copy,
                                    const std::stop_token& stop) {
    SqliteConnection db(source, Mode::read);
    db.give_up_at(stop);
    db.execute("VACUUM INTO $1", copy.path().string());

    sync(copy.path());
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

bool holds_data(const fs::path& file) {
    return fs::exists(file) && !fs::is_empty(file);
}

bool is_file_of(const fs::path& database, const fs::path& file) {
    return std::ranges::any_of(
        std::array{"", "-wal", "-shm", ".lock", ".sock"},
        [&](const char* suffix) { return beside(database, suffix) == file; });
}

/// The log goes first and with it, since beside another database it would corrupt that one.
fs::path set_aside(const fs::path& database) {
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside) || has_write_ahead_log(aside);
         ++number) {
        aside = database.string() + ".replaced-" + std::to_string(number);
    }

    if (has_write_ahead_log(database)) fs::rename(beside(database, "-wal"), beside(aside, "-wal"));
    if (fs::exists(database)) fs::rename(database, aside);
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

        const Draft draft(to);
        auto contents = copy_into(from, draft, stop);
        if (contents) draft.publish();
        return contents;
    });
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

        const Draft draft(to);
        const auto contents = copy_into(from, draft, {});
        if (!contents) return contents.error();

        const fs::path model = replaces ? present : to.parent_path();
        give_to_owner_of(model, draft.path());
        give_to_owner_of(model, beside(to, ".lock"));

        Restored restored{.contents = *contents};
        if (replaces) restored.set_aside = set_aside(to);
        fs::remove(beside(to, "-wal"));
        fs::remove(beside(to, "-shm"));
        draft.publish();
        return restored;
    });
}

}  // namespace sebaris::server::store
