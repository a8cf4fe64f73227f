// A connection to an SQL database: all that the tables' code knows of the one that it runs on.
//
// Statements keep to what SQLite and PostgreSQL share, with parameters written $1, $2. Where a
// transaction is right only because no other writes at the same time, a comment that begins
// "Sole writer" names what a database with several writers must lock.
#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "sql_value.hpp"

namespace sebaris::store {

/// A statement in one or two parts. They are constants, so no user's text can become SQL, and
/// their addresses identify the prepared statement.
struct Sql {
    // NOLINTNEXTLINE(*-explicit-*): a literal is a statement.
    consteval Sql(const char* first, const char* second = "") : head(first), tail(second) {}

    const char* head;
    const char* tail;

    friend bool operator==(const Sql&, const Sql&) = default;
};

template <std::size_t Arity>
class Query;

/// Used by one thread at a time. Every failure is an exception.
class Connection {
public:
    using EachRow = std::function<void(Row&)>;

    virtual ~Connection() = default;

    /// Gives the number of rows that the statement changed. `each` must not use the connection.
    virtual std::int64_t run(Sql sql, std::span<const Value> arguments, const EachRow& each) = 0;

    /// Begins a transaction that sees one snapshot.
    virtual void begin_reading() = 0;
    virtual void begin_writing() = 0;
    /// False also when a failure has ended the transaction.
    virtual bool in_transaction() const = 0;
    /// Grows with every row that is changed.
    virtual std::int64_t changes_so_far() const = 0;

    /// A number above all that were given before, to put things in order.
    virtual std::int64_t next_serial() = 0;

    /// Gives whether any row changed.
    template <typename... Arguments>
    bool execute(Sql sql, const Arguments&... arguments) {
        const std::array<Value, sizeof...(Arguments)> values{value_of(arguments)...};
        return run(sql, values, nullptr) > 0;
    }

    template <typename... Arguments>
    Query<sizeof...(Arguments)> query(Sql sql, const Arguments&... arguments) {
        return {*this, sql, {value_of(arguments)...}};
    }
};

/// A statement that has yet to run. It borrows its arguments, so it is used where it is made.
template <std::size_t Arity>
class [[nodiscard]] Query {
public:
    Query(Connection& db, Sql sql, std::array<Value, Arity> arguments)
        : db_(db), sql_(sql), arguments_(arguments) {}

    void each(const Connection::EachRow& visit) && { db_.run(sql_, arguments_, visit); }

    template <typename T>
    std::vector<T> all(T (*read)(Row&) = first_column<T>) && {
        std::vector<T> found;
        db_.run(sql_, arguments_, [&](Row& row) { found.push_back(read(row)); });
        return found;
    }

    /// For a statement that gives at most one row.
    template <typename T>
    std::optional<T> one(T (*read)(Row&) = first_column<T>) && {
        std::optional<T> found;
        db_.run(sql_, arguments_, [&](Row& row) { found.emplace(read(row)); });
        return found;
    }

    /// For a statement that always gives one number.
    std::int64_t number() && { return std::move(*this).template one<std::int64_t>().value(); }

    bool exists() && { return std::move(*this).template one<bool>().has_value(); }

private:
    template <typename T>
    static T first_column(Row& row) {
        return row.next<T>();
    }

    Connection& db_;
    Sql sql_;
    std::array<Value, Arity> arguments_;
};

}  // namespace sebaris::store
