#include "sebaris/accounts/sql/command_keys.hpp"

namespace sebaris::server::accounts::sql {

std::optional<std::string> first_answer(Connection& db, const std::optional<CommandKey>& key) {
    if (!key) return std::nullopt;

    constexpr Sql sql = "SELECT answer FROM command_keys WHERE player = $1 AND name = $2";
    return db.query(sql, key->player, Blob{key->key}).one<std::string>();
}

bool remember_answer(Connection& db, const std::optional<CommandKey>& key,
                     const std::string& answer) {
    constexpr Sql sql = R"(INSERT INTO command_keys (player, name, answer, used_at)
                           VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING)";
    return !key || db.execute(sql, key->player, Blob{key->key}, answer, key->used_at);
}

void forget_answer(Connection& db, PlayerId player, const std::string& answer) {
    db.execute("DELETE FROM command_keys WHERE player = $1 AND answer = $2", player, answer);
}

}  // namespace sebaris::server::accounts::sql
