#include "sebaris/accounts/sql/tokens.hpp"

#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/players.hpp"

namespace sebaris::server::accounts::sql {
namespace {

/// Of one account.
constexpr int most_logins = 100;

constexpr const char* select_identity = R"(
    SELECT p.id, p.name, p.password_hash, p.bot, p.created_at, p.banned_at IS NOT NULL,
           p.role, p.pupil, p.muted_until,
           t.id, t.hash, t.personal, t.label, t.created_at, t.expires_at, t.role, t.by_card
    FROM tokens t JOIN players p ON p.id = t.player)";

TokenRecord token_in(Row& row) {
    TokenRecord token;
    bool personal = false;
    row.read(token.id, token.hash, personal, token.label, token.created_at, token.expires_at,
             token.role, token.by_card);
    token.kind = personal ? TokenKind::personal : TokenKind::login;
    return token;
}

Identity identity_in(Row& row) {
    return {.account = account_in(row), .token = token_in(row)};
}

/// Ends the login that has gone unused for longest.
void end_surplus_login(Connection& db, PlayerId player) {
    db.execute(R"(DELETE FROM tokens WHERE number =
                      (SELECT number FROM tokens WHERE player = $1 AND personal = 0
                       ORDER BY expires_at DESC, number DESC LIMIT 1 OFFSET $2))",
               player, most_logins);
}

}  // namespace

void insert_token(Connection& db, PlayerId player, const TokenRecord& token) {
    db.execute(R"(INSERT INTO tokens
                      (id, hash, player, personal, label, created_at, expires_at, role, by_card)
                  VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9))",
               token.id, token.hash, player, token.kind == TokenKind::personal, token.label,
               token.created_at, token.expires_at, token.role, token.by_card);
}

bool add_token(Connection& db, PlayerId player, const std::string& password_hash,
               const TokenRecord& token) {
    hold_player(db, player);
    const auto account = find_account(db, player);
    if (!account || account->banned || account->password_hash != password_hash) return false;

    insert_token(db, player, token);
    end_surplus_login(db, player);
    note_seen(db, player, token.created_at);
    return true;
}

std::optional<Refusal> add_personal_token(Connection& db, const Account& owner,
                                          const TokenRecord& token, int most) {
    hold_player(db, owner.id);
    if (std::ssize(personal_tokens(db, owner.id)) >= most) return refusal::too_many_tokens;
    if (!add_token(db, owner.id, owner.password_hash, token)) return refusal::unauthorized;
    return std::nullopt;
}

std::optional<Identity> find_token_hashed(Connection& db, const std::string& hash) {
    return db.query({select_identity, "WHERE t.hash = $1"}, hash).one(identity_in);
}

std::optional<Identity> find_token(Connection& db, const std::string& id) {
    return db.query({select_identity, "WHERE t.id = $1"}, id).one(identity_in);
}

std::vector<TokenRecord> personal_tokens(Connection& db, PlayerId player) {
    constexpr Sql sql = R"(SELECT id, hash, personal, label, created_at, expires_at, role, by_card
                           FROM tokens WHERE player = $1 AND personal = 1 ORDER BY number)";
    return db.query(sql, player).all(token_in);
}

void extend_token(Connection& db, const std::string& id, WallTime expires_at) {
    db.execute("UPDATE tokens SET expires_at = $2 WHERE id = $1 AND personal = 0", id, expires_at);
}

bool remove_token(Connection& db, PlayerId player, const std::string& id) {
    return db.execute("DELETE FROM tokens WHERE id = $1 AND player = $2", id, player);
}

void remove_tokens(Connection& db, PlayerId player) {
    db.execute("DELETE FROM tokens WHERE player = $1", player);
}

}  // namespace sebaris::server::accounts::sql
