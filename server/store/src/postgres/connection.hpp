// A connection to PostgreSQL, with its prepared statements. It opens again after it has broken.
#pragma once

#include <memory>
#include <unordered_map>

#include "sebaris/core/sql/connection.hpp"

struct pg_conn;
struct pg_result;

namespace sebaris::server::store {

class PostgresError : public std::runtime_error {
public:
    PostgresError(std::string_view sql_state, const std::string& message);

    /// It lost to another transaction, and may well succeed if it is run again.
    bool is_race = false;
    bool is_damage = false;
};

struct PostgresAddress {
    std::string url;
    /// By which other servers find the connections of a frozen one.
    std::string application;
    const Hooks* hooks = nullptr;
};

/// Why libpq would refuse the URL, in words that quote none of it: it may hold a password.
std::optional<std::string> objection_to_url(const std::string& url);

class PostgresConnection final : public Connection {
public:
    explicit PostgresConnection(PostgresAddress address)
        : Connection(address.hooks), address_(std::move(address)) {}

    /// Comes before each transaction. Gives whether the connection is a new one.
    bool open_if_closed();
    /// For work of unknown length, such as a migration: no statement times out from now on.
    void take_any_time();

    std::int64_t run(Sql sql, std::span<const Value> arguments, const EachRow& each) override;

    std::int64_t next_serial() override { return query("SELECT nextval('serials')").number(); }
    bool has_other_writers() const override { return true; }
    void hold(Lock lock, std::int64_t key) override;

    /// For statements that hold no user's text. `ask` gives the last one's first value, or 0.
    void run_script(const std::string& script);
    std::int64_t ask(const std::string& script);
    /// Ends the transaction, if there is one, and closes the connection if that fails.
    void roll_back() noexcept;

    /// Grows with every row that is changed.
    std::int64_t changes_so_far() const { return changes_; }

    /// Runs a `COPY … FROM STDIN`, for which `produce` passes the text to the function it is given.
    using Send = std::function<void(std::string_view)>;
    void copy_in(const std::string& statement, const std::function<void(const Send&)>& produce);

    /// The payloads that other connections have sent by now, in order. Never waits.
    std::vector<std::string> take_notifications();
    int socket() const;

    /// The host and the database, with no password.
    std::string place() const;

private:
    struct Close {
        void operator()(pg_conn* handle) const;
        void operator()(pg_result* result) const;
    };

    using Answer = std::unique_ptr<pg_result, Close>;

    void open();
    bool is_alive();
    const std::string& prepared(Sql sql, std::span<const Value> arguments);
    /// Takes what a `PQsend…` function returned.
    Answer await(int sent);
    void wait_for_input();
    [[noreturn]] void break_off(const std::string& cause);

    PostgresAddress address_;
    std::unique_ptr<pg_conn, Close> handle_;
    std::unordered_map<Sql, std::string, HashSql> statements_;
    std::int64_t changes_ = 0;
    bool times_out_ = true;

    std::string last_failure_;
    std::chrono::steady_clock::time_point next_try_;
};

}  // namespace sebaris::server::store
