#include "sqlite/connection.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include <sqlite3.h>

#include "store_limits.hpp"

namespace sebaris::server::store {
namespace {

class SqliteRow final : public Row {
public:
    explicit SqliteRow(sqlite3_stmt* statement) : statement_(statement) {}

private:
    bool is_null(int column) const override {
        return sqlite3_column_type(statement_, column) == SQLITE_NULL;
    }

    std::int64_t integer(int column) const override {
        return sqlite3_column_int64(statement_, column);
    }

    double real(int column) const override { return sqlite3_column_double(statement_, column); }
    std::string_view text(int column) const override { return blob(column); }

    std::string_view blob(int column) const override {
        const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
        return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
    }

    sqlite3_stmt* statement_;
};

/// Binds without copying. To SQLite a null pointer is NULL, even for a length of 0.
struct Bind {
    int operator()(std::monostate /*null*/) const { return sqlite3_bind_null(statement, index); }
    int operator()(std::int64_t value) const { return sqlite3_bind_int64(statement, index, value); }
    int operator()(double value) const { return sqlite3_bind_double(statement, index, value); }

    int operator()(std::string_view text) const {
        return sqlite3_bind_text64(statement, index, text.empty() ? "" : text.data(), text.size(),
                                   SQLITE_STATIC, SQLITE_UTF8);
    }

    int operator()(Blob blob) const {
        return sqlite3_bind_blob64(statement, index, blob.bytes.empty() ? "" : blob.bytes.data(),
                                   blob.bytes.size(), SQLITE_STATIC);
    }

    int operator()(const Array* /*array*/) const { throw std::logic_error("SQLite has no arrays"); }

    sqlite3_stmt* statement;
    int index;
};

/// A statement that is left running keeps its snapshot, and so holds back checkpoints.
struct Reset {
    void operator()(sqlite3_stmt* statement) const { sqlite3_reset(statement); }
};

/// Counting its memory makes SQLite take a lock for every allocation. This is refused, harmlessly,
/// if the process has used SQLite already.
void configure_library() {
    [[maybe_unused]] static const int once = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

}  // namespace

void SqliteConnection::Close::operator()(sqlite3* handle) const {
    sqlite3_close(handle);
}

void SqliteConnection::Close::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

SqliteConnection::SqliteConnection(const std::string& file, Mode mode, const Hooks* hooks)
    : Connection(hooks) {
    configure_library();

    const int access = mode == Mode::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
    sqlite3* handle = nullptr;
    const int code = sqlite3_open_v2(file.c_str(), &handle, access | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(handle);
    check(code);

    wait_for_locks(limits::lock_wait);
    // With no temporary files, nothing needs a descriptor or a second folder once the server runs.
    run_script("PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY");
}

std::int64_t SqliteConnection::run(Sql sql, std::span<const Value> arguments, const EachRow& each) {
    const std::unique_ptr<sqlite3_stmt, Reset> statement(prepared(sql));
    if (sqlite3_bind_parameter_count(statement.get()) != std::ssize(arguments)) {
        throw std::logic_error(std::string("wrong number of arguments for ") + sql.head);
    }

    int index = 0;
    for (const Value& argument : arguments) {
        check(std::visit(Bind{statement.get(), ++index}, argument));
    }

    step_through(statement.get(), each);
    return sqlite3_changes64(handle_.get());
}

bool SqliteConnection::in_transaction() const {
    return sqlite3_get_autocommit(handle_.get()) == 0;
}

std::int64_t SqliteConnection::changes_so_far() const {
    return sqlite3_total_changes64(handle_.get());
}

std::int64_t SqliteConnection::next_serial() {
    execute("UPDATE serial SET latest = latest + 1");
    return query("SELECT latest FROM serial").number();
}

void SqliteConnection::give_up_at(const std::stop_token& stop) {
    constexpr int steps_between_looks = 10'000;
    const auto look = [](void* token) {
        return static_cast<std::stop_token*>(token)->stop_requested() ? 1 : 0;
    };

    stop_ = stop;
    sqlite3_progress_handler(handle_.get(), steps_between_looks, look, &stop_);
}

void SqliteConnection::run_script(const std::string& script) {
    check(sqlite3_exec(handle_.get(), script.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t SqliteConnection::ask(std::string_view sql) {
    std::optional<std::int64_t> first;
    for_each_row(sql, [&](Row& row) {
        if (!first) first = row.next<std::int64_t>();
    });
    return first.value_or(0);
}

void SqliteConnection::for_each_row(std::string_view sql, const EachRow& each) {
    step_through(prepare(sql, 0).get(), each);
}

void SqliteConnection::checkpoint_on_close(bool allowed) {
    check(sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, allowed ? 0 : 1,
                            static_cast<int*>(nullptr)));
}

void SqliteConnection::take_over_checkpoints() {
    const auto note_length = [](void* log_pages, sqlite3*, const char*, int pages) {
        *static_cast<int*>(log_pages) = pages;
        return SQLITE_OK;
    };
    sqlite3_wal_hook(handle_.get(), note_length, &log_pages_);
    run_script("PRAGMA journal_size_limit = " + std::to_string(limits::kept_log_bytes));
}

void SqliteConnection::checkpoint_if_due() {
    const int pages = std::exchange(log_pages_, 0);
    if (pages == 0) return;

    log_pages_when_overdue_ = std::min(log_pages_when_overdue_, pages);
    if (pages < limits::checkpoint_pages) return;

    // The log starts again only at a moment when nobody reads it, which may never come by itself.
    const bool overdue = pages >= log_pages_when_overdue_ + limits::overdue_checkpoint_pages;
    if (overdue) log_pages_when_overdue_ = pages;

    wait_for_locks(limits::overdue_checkpoint_wait);
    sqlite3_wal_checkpoint_v2(handle_.get(), nullptr,
                              overdue ? SQLITE_CHECKPOINT_RESTART : SQLITE_CHECKPOINT_PASSIVE,
                              nullptr, nullptr);
    wait_for_locks(limits::lock_wait);
}

SqliteConnection::Statement SqliteConnection::prepare(std::string_view text, unsigned flags) {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v3(handle_.get(), text.data(), static_cast<int>(text.size()), flags,
                             &statement, nullptr));
    return Statement(statement);
}

sqlite3_stmt* SqliteConnection::prepared(Sql sql) {
    Statement& statement = statements_[sql];
    if (!statement) {
        // SQLite would number $1 and $2 by where they first stand.
        std::string text = std::string(sql.head) + ' ' + sql.tail;
        std::ranges::replace(text, '$', '?');
        statement = prepare(text, SQLITE_PREPARE_PERSISTENT);
    }
    return statement.get();
}

void SqliteConnection::step_through(sqlite3_stmt* statement, const EachRow& each) {
    for (int code = sqlite3_step(statement); code != SQLITE_DONE; code = sqlite3_step(statement)) {
        if (code != SQLITE_ROW) check(code);

        SqliteRow row(statement);
        if (each) each(row);
    }
}

void SqliteConnection::wait_for_locks(std::chrono::milliseconds patience) {
    sqlite3_busy_timeout(handle_.get(), static_cast<int>(patience.count()));
}

void SqliteConnection::check(int code) const {
    if (code == SQLITE_OK) return;

    std::string message = sqlite3_errmsg(handle_.get());
    const int cause = sqlite3_system_errno(handle_.get());
    if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && cause != 0) {
        message += " (" + std::generic_category().message(cause) + ')';
    }
    throw SqliteError(code, message);
}

}  // namespace sebaris::server::store
