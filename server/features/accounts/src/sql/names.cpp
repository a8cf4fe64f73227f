#include "sebaris/accounts/sql/names.hpp"

#include <algorithm>
#include <array>

#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/domain/text.hpp"

namespace sebaris::server::accounts::sql {
namespace {

constexpr Lock names_lock{5};

/// They would pass for the server, its host or a guest. Each is written as its own looks.
constexpr auto reserved_words =
    std::to_array<std::string_view>({"admin", "administrator", "computer", "guest", "komputer",
                                     "moderator", "pentadbir", "sebaris", "system", "tetamu"});

/// The form in which names that look alike are equal, as in the index `players_by_looks`.
std::string looks_of(Connection& db, const std::string& name) {
    constexpr Sql sql = R"(
        SELECT replace(replace(replace(replace(replace(lower(replace($1, 'I', 'l')),
            '1', 'l'), '0', 'o'), '-', '_'), 'rn', 'm'), 'vv', 'w'))";
    return db.query(sql, name).one<std::string>().value();
}

bool has_lookalike(Connection& db, const std::string& name, std::optional<PlayerId> wearer) {
    constexpr Sql sql = R"(
        SELECT 1 FROM players
        WHERE replace(replace(replace(replace(replace(lower(replace(name, 'I', 'l')),
                  '1', 'l'), '0', 'o'), '-', '_'), 'rn', 'm'), 'vv', 'w') = $1
            AND id <> $2)";
    return db.query(sql, looks_of(db, name), wearer.value_or(nobody)).exists();
}

/// Whether its first word, less any number after it, looks like a reserved one.
bool is_reserved(Connection& db, const std::string& name) {
    std::string word = name.substr(std::min(name.find_first_not_of("_-"), name.size()));
    word.resize(std::min(word.find_first_of("_-"), word.size()));
    word.resize(word.find_last_not_of("0123456789") + 1);

    // Either may stand for the other here, as in ADMIN and Adm1n.
    const auto is_same = [](char seen, char meant) {
        return seen == meant || (seen == 'l' && meant == 'i');
    };
    const std::string looks = looks_of(db, word);
    return std::ranges::any_of(reserved_words, [&](std::string_view reserved) {
        return std::ranges::equal(looks, reserved, is_same);
    });
}

/// Capitals are no way round a reserved name, although an I looks like an l.
std::string reserved_looks_of(Connection& db, const std::string& name) {
    std::string looks = looks_of(db, domain::folded(name));
    std::ranges::replace(looks, 'i', 'l');
    return looks;
}

bool was_reserved(Connection& db, const std::string& name) {
    constexpr Sql sql = "SELECT 1 FROM reserved_names WHERE looks = $1";
    return db.query(sql, reserved_looks_of(db, name)).exists();
}

}  // namespace

std::optional<Refusal> objection_to_name(Connection& db, const std::string& name,
                                         std::optional<PlayerId> wearer) {
    db.hold(names_lock, 0);

    const auto owner = find_account_named(db, name);
    if (owner && owner->id != wearer) return refusal::name_taken;
    if (is_reserved(db, name) || was_reserved(db, name)) return refusal::name_reserved;
    if (has_lookalike(db, name, wearer)) return refusal::name_too_alike;
    return std::nullopt;
}

bool reserve_name(Connection& db, const std::string& name) {
    db.hold(names_lock, 0);
    return db.execute(
        "INSERT INTO reserved_names (looks, name) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        reserved_looks_of(db, name), name);
}

bool release_name(Connection& db, const std::string& name) {
    return domain::is_valid_name(name) &&
           db.execute("DELETE FROM reserved_names WHERE looks = $1", reserved_looks_of(db, name));
}

std::int64_t count_reserved_names(Connection& db) {
    db.hold(names_lock, 0);
    return db.query("SELECT count(*) FROM reserved_names").number();
}

std::vector<std::string> reserved_names(Connection& db) {
    return db.query("SELECT name FROM reserved_names ORDER BY lower(name)").all<std::string>();
}

}  // namespace sebaris::server::accounts::sql
