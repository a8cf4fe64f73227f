// A connection to SQLite, with its prepared statements.
#pragma once

#include <memory>
#include <stop_token>
#include <unordered_map>

#include "sebaris/core/sql/connection.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace sebaris::server::store {

class SqliteError : public std::runtime_error {
public:
    SqliteError(int primary_code, const std::string& message)
        : std::runtime_error(message), code(primary_code) {}

    /// Such as `SQLITE_FULL`.
    int code;
};

class SqliteConnection final : public Connection {
public:
    enum class Mode : std::uint8_t { read, write };

    /// The file must exist, unless it is `:memory:`. Nothing is read from it yet.
    SqliteConnection(const std::string& file, Mode mode, const Hooks* hooks = nullptr);

    std::int64_t run(Sql sql, std::span<const Value> arguments, const EachRow& each) override;

    std::int64_t next_serial() override;
    bool has_other_writers() const override { return false; }
    void hold(Lock /*lock*/, std::int64_t /*key*/) override {}

    /// Begins a transaction that sees one snapshot.
    void begin_reading() { execute("BEGIN"); }
    void begin_writing() { execute("BEGIN IMMEDIATE"); }
    /// False also when a failure has ended the transaction.
    bool in_transaction() const;
    /// Grows with every row that is changed.
    std::int64_t changes_so_far() const;

    /// A statement then fails with `SQLITE_INTERRUPT`.
    void give_up_at(const std::stop_token& stop);

    /// For statements that are run once, and hold no user's text.
    void run_script(const std::string& script);
    std::int64_t ask(std::string_view sql);
    void for_each_row(std::string_view sql, const EachRow& each);

    /// Whether closing the last connection may move the write-ahead log into the database.
    void checkpoint_on_close(bool allowed);
    /// From now on `checkpoint_if_due` makes the checkpoints, so that no commit waits for one.
    void take_over_checkpoints();
    /// One that fails loses nothing, and is tried again after the next commit.
    void checkpoint_if_due();

private:
    struct Close {
        void operator()(sqlite3* handle) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    using Statement = std::unique_ptr<sqlite3_stmt, Close>;

    Statement prepare(std::string_view text, unsigned flags);
    sqlite3_stmt* prepared(Sql sql);
    void step_through(sqlite3_stmt* statement, const EachRow& each);
    void wait_for_locks(std::chrono::milliseconds patience);
    void check(int code) const;

    std::unique_ptr<sqlite3, Close> handle_;
    std::unordered_map<Sql, Statement, HashSql> statements_;
    std::stop_token stop_;
    int log_pages_ = 0;
    int log_pages_when_overdue_ = 0;
};

}  // namespace sebaris::server::store
