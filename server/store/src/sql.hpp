// A connection to an SQL database: all that the tables' code knows of the one that it runs on.
//
// Statements keep to what SQLite and PostgreSQL share, with parameters written $1, $2. SQLite has
// one writer. On PostgreSQL others write meanwhile and each statement sees what they have
// committed, so a write first holds what it relies on. One that loses a race for a unique value, or
// is in a deadlock, is rolled back and run again.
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

/// Servers of different versions share these, so their numbers never change.
enum class Lock : std::uint8_t { schema, player, replays, pruning, ranks };

struct HashSql {
    std::size_t operator()(const Sql& sql) const {
        const std::hash<const void*> hash;
        return hash(sql.head) + hash(sql.tail);
    }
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

    virtual bool has_other_writers() const = 0;
    /// Waits until no other transaction holds this, and holds it until this one ends.
    virtual void hold(Lock lock, std::int64_t key) = 0;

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

template <typename T>
T first_column(Row& row) {
    return row.next<T>();
}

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
    Connection& db_;
    Sql sql_;
    std::array<Value, Arity> arguments_;
};

}  // namespace sebaris::store
