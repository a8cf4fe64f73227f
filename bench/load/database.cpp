#include "database.hpp"

#include <utility>

#include <fmt/format.h>
#include <sqlite3.h>

#include "patience.hpp"

namespace sebaris::load {
namespace {

constexpr int steps_between_signal_checks = 100'000;

sqlite3* open_file(const std::string& file) {
    sqlite3* connection = nullptr;
    // A failure shows in the first statement.
    sqlite3_open_v2(file.c_str(), &connection, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX,
                    nullptr);
    return connection;
}

[[noreturn]] void fail_in(sqlite3* connection, std::string_view sql) {
    throw_if_interrupted();
    throw std::runtime_error(
        fmt::format("cannot fill the database: {}, in {}", sqlite3_errmsg(connection), sql));
}

}  // namespace

Filling::Filling(const std::string& file) : connection_(open_file(file), sqlite3_close) {
    const auto should_stop = [](void* /*unused*/) { return interrupted ? 1 : 0; };
    sqlite3_progress_handler(connection_.get(), steps_between_signal_checks, should_stop, nullptr);
    run("PRAGMA journal_mode = OFF; PRAGMA cache_size = -262144; BEGIN");

    const std::string indexes = " FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL";
    indexes_ = texts("SELECT sql" + indexes);
    for (const std::string& name : texts("SELECT name" + indexes)) {
        run("DROP INDEX " + name);
    }
}

void Filling::run(const std::string& sql) {
    texts(sql);
}

std::vector<std::string> Filling::texts(const std::string& sql) {
    const auto keep = [](void* rows, int /*columns*/, char** values, char** /*names*/) {
        static_cast<std::vector<std::string>*>(rows)->emplace_back(*values ? *values : "");
        return 0;
    };

    std::vector<std::string> rows;
    if (sqlite3_exec(connection_.get(), sql.c_str(), keep, &rows, nullptr) != SQLITE_OK) {
        fail_in(connection_.get(), sql);
    }
    return rows;
}

void Filling::insert(const char* sql, std::initializer_list<std::int64_t> numbers) {
    auto& statement = statements_[sql];
    if (!statement) {
        sqlite3_stmt* prepared = nullptr;
        // A failure shows in the step.
        sqlite3_prepare_v2(connection_.get(), sql, -1, &prepared, nullptr);
        statement.reset(prepared, sqlite3_finalize);
    }

    int index = 0;
    for (const std::int64_t number : numbers) {
        sqlite3_bind_int64(statement.get(), ++index, number);
    }
    if (sqlite3_step(statement.get()) != SQLITE_DONE) fail_in(connection_.get(), sql);
    sqlite3_reset(statement.get());
}

void Filling::define(const char* name, Function function) {
    const auto call = [](sqlite3_context* context, int /*count*/, sqlite3_value** values) {
        const auto defined = reinterpret_cast<Function>(sqlite3_user_data(context));
        sqlite3_result_int64(
            context, defined(sqlite3_value_int64(values[0]), sqlite3_value_int64(values[1])));
    };
    sqlite3_create_function(connection_.get(), name, 2, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                            reinterpret_cast<void*>(function), call, nullptr, nullptr);
}

void Filling::build_indexes() {
    for (const std::string& sql : std::exchange(indexes_, {})) {
        run(sql);
    }
}

void Filling::finish() {
    build_indexes();
    run("COMMIT; PRAGMA journal_mode = WAL");
}

std::string with_numbers(int first, int last) {
    return fmt::format(R"(WITH RECURSIVE numbers (n) AS (
        SELECT {0} WHERE {0} <= {1} UNION ALL SELECT n + 1 FROM numbers WHERE n < {1}) )",
                       first, last);
}

}  // namespace sebaris::load
