#include "postgres/connection.hpp"

#include <algorithm>
#include <charconv>

#include <libpq-fe.h>
#include <poll.h>

#include "postgres/text_format.hpp"
#include "store_limits.hpp"

namespace sebaris::server::store {
namespace {

using Clock = std::chrono::steady_clock;

/// In the order of `Value`: unknown, bigint, double precision, text, bytea and unknown.
constexpr std::array<Oid, std::variant_size_v<Value>> types{0, 20, 701, 25, 17, 0};

/// "Sb" in ASCII, in the top of each lock's number, to keep apart from other programs' locks.
constexpr std::int64_t lock_mark = 0x5362;

/// Every statement is written for an index. A plan that suits an empty table would otherwise be
/// kept as the table grows.
constexpr const char* session_settings = R"(
    SET plan_cache_mode = force_generic_plan;
    SET enable_seqscan = off;
    SET enable_bitmapscan = off;
    SET enable_hashjoin = off;
    SET enable_mergejoin = off;
    SET enable_material = off;
    SET jit = off;
    SET bytea_output = hex;
    SET extra_float_digits = 3;
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off';)";

template <typename Number>
Number number_in(std::string_view text) {
    Number number{};
    std::from_chars(text.begin(), text.end(), number);
    return number;
}

class PostgresRow final : public Row {
public:
    PostgresRow(const PGresult* answer, int row) : answer_(answer), row_(row) {}

private:
    bool is_null(int column) const override { return PQgetisnull(answer_, row_, column) != 0; }

    std::int64_t integer(int column) const override {
        return text(column) == "t" ? 1 : number_in<std::int64_t>(text(column));
    }

    double real(int column) const override { return number_in<double>(text(column)); }
    std::string_view text(int column) const override { return PQgetvalue(answer_, row_, column); }

    std::string_view blob(int column) const override {
        std::size_t length = 0;
        const auto* escaped = PQgetvalue(answer_, row_, column);
        bytes_.reset(PQunescapeBytea(reinterpret_cast<const unsigned char*>(escaped), &length));
        if (!bytes_) throw std::bad_alloc();
        return {reinterpret_cast<const char*>(bytes_.get()), length};
    }

    const PGresult* answer_;
    int row_;
    mutable std::unique_ptr<unsigned char, void (*)(void*)> bytes_{nullptr, PQfreemem};
};

std::string first_line(std::string_view message) {
    return std::string(message.substr(0, message.find('\n')));
}

std::string_view field_of(const PGresult* answer, int field) {
    const char* text = PQresultErrorField(answer, field);
    return text ? text : "";
}

}  // namespace

PostgresError::PostgresError(std::string_view sql_state, const std::string& message)
    : std::runtime_error("PostgreSQL: " + message),
      // A unique violation, a deadlock, and corrupt data or indexes.
      is_race(sql_state == "23505" || sql_state == "40P01"),
      is_damage(sql_state == "XX001" || sql_state == "XX002") {}

std::optional<std::string> objection_to_url(const std::string& url) {
    const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> options(
        PQconninfoParse(url.c_str(), nullptr), PQconninfoFree);

    // A stray @ or / in a password puts the rest of it into these, which errors quote.
    bool is_sound = options != nullptr;
    for (const auto* each = options.get(); is_sound && each->keyword; ++each) {
        const std::string_view key = each->keyword;
        if (each->val == nullptr || (key != "host" && key != "port" && key != "dbname")) continue;

        // A host that begins with @ is an abstract Unix socket.
        const std::string_view value = each->val;
        is_sound = key == "port" ? value.find_first_not_of("0123456789,") == std::string_view::npos
                                 : value.find('@', key == "host" ? 1 : 0) == std::string_view::npos;
    }

    if (is_sound) return std::nullopt;
    return "The database's URL cannot be read. Give one like "
           "postgresql://USER:PASSWORD@HOST:5432/NAME, with any % @ / or ? in the password "
           "percent-encoded, or put the password in PGPASSWORD.";
}

void PostgresConnection::Close::operator()(pg_conn* handle) const {
    PQfinish(handle);
}

void PostgresConnection::Close::operator()(pg_result* result) const {
    PQclear(result);
}

bool PostgresConnection::open_if_closed() {
    if (is_alive()) return false;
    if (Clock::now() < next_try_) throw PostgresError("", last_failure_);

    open();
    return true;
}

/// A database that has restarted has said so on each idle connection.
bool PostgresConnection::is_alive() {
    if (!handle_) return false;

    pollfd input{.fd = socket(), .events = POLLIN};
    while (::poll(&input, 1, 0) > 0 && PQconsumeInput(handle_.get()) != 0) {
    }
    return PQstatus(handle_.get()) == CONNECTION_OK;
}

void PostgresConnection::open() {
    const std::string connect_s = std::to_string(limits::connect_wait.count());
    const std::string answer_ms = std::to_string(limits::answer_wait.count());

    // The URL overrides those before it, and not those after.
    const auto keys =
        std::to_array<const char*>({"connect_timeout", "tcp_user_timeout", "target_session_attrs",
                                    "dbname", "application_name", "client_encoding", nullptr});
    const auto values = std::to_array<const char*>({connect_s.c_str(), answer_ms.c_str(),
                                                    "read-write", address_.url.c_str(),
                                                    address_.application.c_str(), "UTF8", nullptr});

    statements_.clear();
    handle_.reset(PQconnectdbParams(keys.data(), values.data(), 1));
    if (PQstatus(handle_.get()) != CONNECTION_OK) break_off(PQerrorMessage(handle_.get()));

    PQsetNoticeProcessor(handle_.get(), [](void*, const char*) {}, nullptr);
    run_script(std::string(session_settings) +
               "SET lock_timeout = " + std::to_string(limits::shared_lock_wait.count()) +
               "; SET idle_in_transaction_session_timeout = " +
               std::to_string(limits::idle_in_transaction.count()));
}

void PostgresConnection::take_any_time() {
    run_script(R"(SET lock_timeout = 0; SET statement_timeout = 0;
                  SET enable_seqscan = on; SET enable_hashjoin = on)");
    times_out_ = false;
}

std::int64_t PostgresConnection::run(Sql sql, std::span<const Value> arguments,
                                     const EachRow& each) {
    std::vector<std::optional<std::string>> texts(arguments.size());
    std::vector<const char*> pointers(arguments.size());
    std::ranges::transform(arguments, texts.begin(), as_text);
    std::ranges::transform(texts, pointers.begin(),
                           [](const auto& text) { return text ? text->c_str() : nullptr; });

    const std::string& name = prepared(sql, arguments);
    const Answer answer =
        await(PQsendQueryPrepared(handle_.get(), name.c_str(), static_cast<int>(pointers.size()),
                                  pointers.data(), nullptr, nullptr, 0));

    for (int index = 0; each && index < PQntuples(answer.get()); ++index) {
        PostgresRow row(answer.get(), index);
        each(row);
    }

    if (std::string_view(PQcmdStatus(answer.get())).starts_with("SELECT")) return 0;
    const auto changed = number_in<std::int64_t>(PQcmdTuples(answer.get()));
    changes_ += changed;
    return changed;
}

void PostgresConnection::hold(Lock lock, std::int64_t key) {
    const std::int64_t kind = (lock_mark << 8) | static_cast<std::int64_t>(lock);
    execute("SELECT pg_advisory_xact_lock($1)", (kind << 40) ^ key);
}

void PostgresConnection::run_script(const std::string& script) {
    await(PQsendQuery(handle_.get(), script.c_str()));
}

std::int64_t PostgresConnection::ask(const std::string& script) {
    const Answer answer = await(PQsendQuery(handle_.get(), script.c_str()));
    return PQntuples(answer.get()) == 0 ? 0 : PostgresRow(answer.get(), 0).next<std::int64_t>();
}

void PostgresConnection::roll_back() noexcept {
    try {
        if (handle_ && PQtransactionStatus(handle_.get()) != PQTRANS_IDLE) run_script("ROLLBACK");
    } catch (const std::exception&) {
        handle_.reset();
    }
}

void PostgresConnection::copy_in(const std::string& statement,
                                 const std::function<void(const Send&)>& produce) {
    run_script(statement);
    produce([this](std::string_view text) {
        const int sent = PQputCopyData(handle_.get(), text.data(), static_cast<int>(text.size()));
        if (sent != 1) break_off(PQerrorMessage(handle_.get()));
    });
    await(PQputCopyEnd(handle_.get(), nullptr));
}

std::vector<std::string> PostgresConnection::take_notifications() {
    if (PQconsumeInput(handle_.get()) == 0) break_off(PQerrorMessage(handle_.get()));

    std::vector<std::string> payloads;
    while (PGnotify* next = PQnotifies(handle_.get())) {
        const std::unique_ptr<PGnotify, void (*)(void*)> notification(next, PQfreemem);
        if (next->be_pid != PQbackendPID(handle_.get())) payloads.emplace_back(next->extra);
    }
    return payloads;
}

int PostgresConnection::socket() const {
    return PQsocket(handle_.get());
}

std::string PostgresConnection::place() const {
    return std::string("the PostgreSQL database ") + PQdb(handle_.get()) + " at " +
           PQhost(handle_.get()) + ':' + PQport(handle_.get());
}

/// A null's type is left to PostgreSQL, which finds it from where it stands.
const std::string& PostgresConnection::prepared(Sql sql, std::span<const Value> arguments) {
    if (const auto found = statements_.find(sql); found != statements_.end()) return found->second;

    std::vector<Oid> oids(arguments.size());
    std::ranges::transform(arguments, oids.begin(),
                           [](const Value& each) { return types.at(each.index()); });

    const std::string name = 's' + std::to_string(statements_.size());
    const std::string text = std::string(sql.head) + ' ' + sql.tail;
    await(PQsendPrepare(handle_.get(), name.c_str(), text.c_str(), static_cast<int>(oids.size()),
                        oids.data()));
    return statements_[sql] = name;
}

PostgresConnection::Answer PostgresConnection::await(int sent) {
    if (sent != 1) break_off(PQerrorMessage(handle_.get()));

    Answer last;
    while (PQresultStatus(last.get()) != PGRES_COPY_IN) {
        wait_for_input();
        Answer next(PQgetResult(handle_.get()));
        if (!next) break;
        if (!last || PQresultStatus(last.get()) != PGRES_FATAL_ERROR) last = std::move(next);
    }

    if (PQstatus(handle_.get()) != CONNECTION_OK) break_off(PQerrorMessage(handle_.get()));
    if (PQresultStatus(last.get()) != PGRES_FATAL_ERROR) return last;

    // The whole message would quote the values of the row.
    throw PostgresError(field_of(last.get(), PG_DIAG_SQLSTATE),
                        std::string(field_of(last.get(), PG_DIAG_MESSAGE_PRIMARY)));
}

void PostgresConnection::wait_for_input() {
    const int patience_ms = times_out_ ? static_cast<int>(limits::answer_wait.count()) : -1;

    while (PQisBusy(handle_.get()) != 0) {
        pollfd input{.fd = socket(), .events = POLLIN};
        if (::poll(&input, 1, patience_ms) == 0) break_off("it has stopped answering");
        if (PQconsumeInput(handle_.get()) == 0) break_off(PQerrorMessage(handle_.get()));
    }
}

void PostgresConnection::break_off(const std::string& cause) {
    handle_.reset();
    last_failure_ = first_line(cause);
    next_try_ = Clock::now() + limits::reconnect_pause;
    throw PostgresError("", last_failure_);
}

}  // namespace sebaris::server::store
