// A connection to an SQL database: all that a feature knows of the one that it runs on.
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

#include "sebaris/core/handlers.hpp"
#include "sebaris/core/sql/value.hpp"

namespace sebaris::server {

/// A statement in one or two parts. They are constants, so no user's text can become SQL, and
/// their addresses identify the prepared statement.
struct Sql {
    // NOLINTNEXTLINE(*-explicit-*): a literal is a statement.
    consteval Sql(const char* first, const char* second = "") : head(first), tail(second) {}

    const char* head;
    const char* tail;

    friend bool operator==(const Sql&, const Sql&) = default;
};

/// A kind of thing to hold. Servers of different versions share the numbers, so they never change:
/// 0 is the schema's, 1 a player's, 2 the replays', 3 pruning's, 4 the ranks', 5 the names',
/// 6 the hosts', 7 a circle's, 8 a club's, 9 a tournament's and 10 the explorer's. Two kinds with
/// one number would only wait for each other.
enum class Lock : std::uint8_t {};

struct HashSql {
    std::size_t operator()(const Sql& sql) const {
        const std::hash<const void*> hash;
        return hash(sql.head) + hash(sql.tail);
    }
};

template <std::size_t Arity>
class PendingQuery;

class Connection;

/// They run inside the transaction that fires their event, on one of the database's threads, and
/// again if that transaction is run again.
using Hooks = Handlers<void, Connection>;

/// Used by one thread at a time. Every failure is an exception.
class Connection {
public:
    using EachRow = std::function<void(Row&)>;

    /// With no `hooks`, it is for work that fires no event, such as a backup.
    explicit Connection(const Hooks* hooks) : hooks_(hooks) {}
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
    PendingQuery<sizeof...(Arguments)> query(Sql sql, const Arguments&... arguments) {
        return {*this, sql, {value_of(arguments)...}};
    }

    /// Runs the event's hooks, and gives the event as they left it.
    template <typename Event>
    Event fire(Event event) {
        for (const Hooks::Handler& hook : hooks_->of(typeid(Event))) {
            hook(*this, &event);
        }
        return event;
    }

private:
    const Hooks* hooks_;
};

template <typename T>
T first_column(Row& row) {
    return row.next<T>();
}

/// A statement that has yet to run. It borrows its arguments, so it is used where it is made.
template <std::size_t Arity>
class [[nodiscard]] PendingQuery {
public:
    PendingQuery(Connection& db, Sql sql, std::array<Value, Arity> arguments)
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

}  // namespace sebaris::server
