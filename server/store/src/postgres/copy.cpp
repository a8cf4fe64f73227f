// Moves an installation from SQLite to PostgreSQL. The two schemas have the same tables and
// columns, so this names hardly any.
#include "postgres/schema.hpp"
#include "postgres/text_format.hpp"
#include "sqlite/schema.hpp"
#include "store_limits.hpp"

namespace sebaris::server::store {
namespace {

using Tables = std::vector<CopiedTable>;

constexpr std::size_t chunk_bytes = 64 << 10;

struct Column {
    std::string name;
    std::string type;
};

Column column_in(Row& row) {
    Column column;
    row.read(column.name, column.type);
    return column;
}

std::optional<std::string> next_text(Row& row, const Column& column) {
    if (row.next_is_null()) {
        row.skip();
        return std::nullopt;
    }
    if (column.type == "BLOB") return as_text(Blob{row.next_blob()});
    if (column.type == "REAL") return as_text(row.next<double>());
    return as_text(row.next_blob());
}

/// In CSV, where an empty field is null unless it is quoted.
void append_row(std::string& csv, Row& row, std::span<const Column> columns) {
    for (const Column& column : columns) {
        if (const auto text = next_text(row, column)) {
            csv += '"';
            for (const char c : *text) {
                csv.append(c == '"' ? 2 : 1, c);
            }
            csv += '"';
        }
        csv += &column == &columns.back() ? '\n' : ',';
    }
}

void copy_table(SqliteConnection& from, PostgresConnection& to, const std::string& table) {
    const auto columns =
        from.query("SELECT name, type FROM pragma_table_info($1)", table).all(column_in);
    std::string names;
    for (const Column& column : columns) {
        names += (names.empty() ? "" : ", ") + column.name;
    }

    to.copy_in("COPY " + table + " (" + names + ") FROM STDIN (FORMAT csv)", [&](const auto& send) {
        std::string csv;
        from.for_each_row("SELECT " + names + " FROM " + table, [&](Row& row) {
            append_row(csv, row, columns);
            if (csv.size() >= chunk_bytes) send(std::exchange(csv, {}));
        });
        send(csv);
    });
}

/// Numbers go on from where SQLite had got to, which may be past the last row that is left.
void continue_sequences(SqliteConnection& from, PostgresConnection& to) {
    constexpr Sql identities = R"(SELECT table_name, column_name FROM information_schema.columns
                                  WHERE table_schema = current_schema() AND is_identity = 'YES')";

    for (const auto& [table, column] : to.query(identities).all(column_in)) {
        const auto given = from.query("SELECT seq FROM sqlite_sequence WHERE name = $1", table)
                               .one<std::int64_t>();
        const std::string largest = ("SELECT max(" + column).append(") FROM ").append(table);
        const std::int64_t last = given.value_or(from.ask(largest));
        to.execute("SELECT setval(pg_get_serial_sequence($1, $2), $3, false)", table, column,
                   last + 1);
    }
    to.execute("SELECT setval('serials', $1, false)", from.ask("SELECT latest FROM serial") + 1);
}

std::optional<Failure> objection_to_target(PostgresConnection& db) {
    // Keeps out a server's first player, and its heartbeat, until the copy is done.
    db.run_script("LOCK TABLE game_time, players, actions");
    // A new database has only the house bots, whose ids are negative.
    if (db.query("SELECT 1 FROM players WHERE id > 0 LIMIT 1").exists() ||
        db.query("SELECT 1 FROM actions LIMIT 1").exists()) {
        return Failure{"Nothing was copied, since " + db.place() +
                       " is not empty. Make a new database."};
    }

    constexpr Sql running = R"(SELECT 1 FROM nodes, game_time
                               WHERE clock_ms > extract(epoch FROM now()) * 1000 - $1)";
    if (db.query(running, Millis(limits::node_silence).count()).exists()) {
        return Failure{"Nothing was copied, since a server is using " + db.place() +
                       ". Stop it first."};
    }
    return std::nullopt;
}

Result<Tables, Failure> copy_all(SqliteConnection& from, const std::string& url) {
    PostgresConnection to({.url = url, .application = "sebaris-copy"});
    if (auto failure = begin_migrating(to, Schema::made_if_missing)) return *std::move(failure);
    to.run_script("SET idle_in_transaction_session_timeout = 0");
    if (auto objection = objection_to_target(to)) return *std::move(objection);

    // In the order in which they were made, which is the one that their foreign keys need.
    constexpr Sql names = R"(SELECT name FROM sqlite_schema
                             WHERE type = 'table' AND name <> 'serial' AND name NOT LIKE 'sqlite%'
                             ORDER BY rowid)";

    Tables tables;
    to.run_script("DELETE FROM nodes");
    for (const std::string& table : from.query(names).all<std::string>()) {
        to.run_script("DELETE FROM " + table);
        copy_table(from, to, table);

        const std::string count = "SELECT count(*) FROM " + table;
        tables.push_back({table, from.ask(count)});
        if (to.ask(count) != tables.back().rows) {
            return Failure{"Nothing was copied, since not all rows of " + table + " arrived."};
        }
        to.run_script("ANALYZE " + table);
    }

    continue_sequences(from, to);
    to.run_script("UPDATE game_time SET commits = commits + 1; COMMIT");
    return tables;
}

}  // namespace

Result<Tables, Failure> copy_to_postgres(const std::filesystem::path& file, const std::string& url,
                                         const Hooks& hooks) {
    // This takes the lock, recovers from a crash and migrates. Nothing asks it to write more.
    const auto store = open_sqlite(file, hooks, [](const std::function<void()>& /*task*/) {});
    if (!store) return store.error();

    try {
        SqliteConnection from(real_path(file), SqliteConnection::Mode::read);
        return explaining(url, [&] { return copy_all(from, url); });
    } catch (const SqliteError& failure) {
        return Failure{"Nothing was copied, since " + file.string() +
                       " cannot be read: " + failure.what() + '.'};
    }
}

}  // namespace sebaris::server::store
