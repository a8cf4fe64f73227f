#include "tables/accounts.hpp"

#include "sebaris/domain/text.hpp"

#include "store_limits.hpp"
#include "tables/admission.hpp"
#include "tables/boards.hpp"
#include "tables/ledger.hpp"
#include "tables/lobby.hpp"

namespace sebaris::store {
namespace {

using app::Account;
using app::Identity;
using app::NewAccount;
using app::Task;
using app::TokenRecord;
using domain::PlayerId;
using domain::Refusal;

using Admission = Result<Account, Refusal>;

constexpr const char* select_identity = R"(
    SELECT p.id, p.name, p.password_hash, p.bot, p.created_at, p.banned_at IS NOT NULL,
           t.id, t.hash, t.personal, t.label, t.created_at, t.expires_at
    FROM tokens t JOIN players p ON p.id = t.player)";

TokenRecord token_in(Row& row) {
    TokenRecord token;
    bool personal = false;
    row.read(token.id, token.hash, personal, token.label, token.created_at, token.expires_at);
    token.kind = personal ? app::TokenKind::personal : app::TokenKind::login;
    return token;
}

Identity identity_in(Row& row) {
    return {.account = account_in(row), .token = token_in(row)};
}

void insert_token(Connection& db, PlayerId player, const TokenRecord& token) {
    db.execute(R"(INSERT INTO tokens (id, hash, player, personal, label, created_at, expires_at)
                  VALUES ($1, $2, $3, $4, $5, $6, $7))",
               token.id, token.hash, player, token.kind == app::TokenKind::personal, token.label,
               token.created_at, token.expires_at);
}

bool delete_token(Connection& db, PlayerId player, const std::string& id) {
    return db.execute("DELETE FROM tokens WHERE id = $1 AND player = $2", id, player);
}

/// The one that has gone unused for longest.
void end_surplus_login(Connection& db, PlayerId player) {
    db.execute(R"(DELETE FROM tokens WHERE number =
                      (SELECT number FROM tokens WHERE player = $1 AND personal = 0
                       ORDER BY expires_at DESC, number DESC LIMIT 1 OFFSET $2))",
               player, limits::logins);
}

Admission insert_account(Connection& db, const NewAccount& account, const TokenRecord& login,
                         const std::string& invite) {
    if (read_account_named(db, account.name)) return Refusal::name_taken;
    if (!account.is_guest()) {
        if (const auto refusal = admit(db, invite, account.created_at)) return *refusal;
    }

    const PlayerId player{
        db.query(R"(INSERT INTO players (name, password_hash, bot, created_at, last_seen_at)
                    VALUES ($1, $2, $3, $4, $4) RETURNING id)",
                 account.name, account.password_hash, account.bot, account.created_at)
            .number()};
    insert_token(db, player, login);
    return Account{account, player};
}

Admission adopt(Connection& db, PlayerId guest, const NewAccount& account, const TokenRecord& login,
                const std::string& invite) {
    hold_player(db, guest);
    const auto before = read_account(db, guest);
    if (!before || !before->is_guest() || before->banned) return Refusal::unauthorized;
    if (read_account_named(db, account.name)) return Refusal::name_taken;
    if (const auto refusal = admit(db, invite, account.created_at)) return *refusal;

    db.execute(R"(UPDATE players
                  SET name = $2, password_hash = $3, bot = $4, created_at = $5, last_seen_at = $5
                  WHERE id = $1)",
               guest, account.name, account.password_hash, account.bot, account.created_at);
    delete_token(db, guest, login.id);
    insert_token(db, guest, login);
    list_points(db, guest);
    return Account{account, guest};
}

class Accounts final : public app::AccountStore {
public:
    explicit Accounts(Database& database) : database_(database) {}

    Task<Admission> add_account(NewAccount account, TokenRecord login,
                                std::string invite) override {
        return database_.write(
            [=](Connection& db) { return insert_account(db, account, login, invite); });
    }

    Task<Admission> adopt_guest(PlayerId guest, NewAccount account, TokenRecord login,
                                std::string invite) override {
        return database_.write(
            [=](Connection& db) { return adopt(db, guest, account, login, invite); });
    }

    Task<std::optional<Refusal>> objection_to_registering(std::string invite,
                                                          domain::WallTime now) override {
        return database_.read(
            [=](Connection& db) { return objection_to_admitting(db, invite, now); });
    }

    Task<std::optional<domain::Millis>> take_attempt(std::string key, app::Pace pace) override {
        const domain::Instant now = database_.time().now();
        return database_.write([=](Connection& db) { return count_attempt(db, key, pace, now); });
    }

    Task<> return_attempt(std::string key, app::Pace pace) override {
        return database_.write([=](Connection& db) { forget_attempt(db, key, pace); });
    }

    Task<std::optional<Account>> find_account(PlayerId player) override {
        return database_.read([=](Connection& db) { return read_account(db, player); });
    }

    Task<std::optional<Account>> find_account_named(std::string name) override {
        return database_.read([=](Connection& db) { return read_account_named(db, name); });
    }

    Task<bool> set_password(PlayerId player, std::string hash, std::string kept_token) override {
        return database_.write([=](Connection& db) {
            // The host's reset of the password, which ends every token, must not be undone.
            constexpr Sql is_logged_in = "SELECT 1 FROM tokens WHERE id = $1";
            if (!hold_player(db, player) || !db.query(is_logged_in, kept_token).exists()) {
                return false;
            }

            db.execute("UPDATE players SET password_hash = $2 WHERE id = $1", player, hash);
            db.execute("DELETE FROM tokens WHERE player = $1 AND personal = 0 AND id <> $2", player,
                       kept_token);
            return true;
        });
    }

    Task<> mark_as_bot(PlayerId player) override {
        return database_.write([=](Connection& db) {
            hold_player(db, player);
            db.execute("UPDATE players SET bot = 1 WHERE id = $1", player);
            leave_boards(db, player);
        });
    }

    Task<> delete_account(PlayerId player) override {
        return database_.write([=](Connection& db) { erase_account(db, player); });
    }

    Task<bool> add_token(PlayerId player, std::string password_hash, TokenRecord token) override {
        return database_.write([=](Connection& db) {
            hold_player(db, player);
            const auto account = read_account(db, player);
            if (!account || account->banned || account->password_hash != password_hash)
                return false;

            insert_token(db, player, token);
            end_surplus_login(db, player);
            note_seen(db, player, token.created_at);
            return true;
        });
    }

    Task<std::optional<Identity>> find_token_hashed(std::string hash) override {
        return database_.read([=](Connection& db) {
            return db.query({select_identity, "WHERE t.hash = $1"}, hash).one(identity_in);
        });
    }

    Task<std::optional<Identity>> find_token(std::string id) override {
        return database_.read([=](Connection& db) {
            return db.query({select_identity, "WHERE t.id = $1"}, id).one(identity_in);
        });
    }

    Task<> extend_token(std::string id, domain::WallTime expires_at) override {
        return database_.write([=](Connection& db) {
            db.execute("UPDATE tokens SET expires_at = $2 WHERE id = $1 AND personal = 0", id,
                       expires_at);
        });
    }

    Task<bool> remove_token(PlayerId player, std::string id) override {
        return database_.write([=](Connection& db) { return delete_token(db, player, id); });
    }

    Task<std::vector<TokenRecord>> personal_tokens(PlayerId player) override {
        return database_.read([=](Connection& db) {
            constexpr Sql sql = R"(SELECT id, hash, personal, label, created_at, expires_at
                                   FROM tokens WHERE player = $1 AND personal = 1
                                   ORDER BY number)";
            return db.query(sql, player).all(token_in);
        });
    }

    Task<> set_blocked(PlayerId player, PlayerId other, bool blocked) override {
        return database_.write([=](Connection& db) {
            hold_players(db, player, other);
            if (!blocked) {
                db.execute("DELETE FROM blocks WHERE blocker = $1 AND blocked = $2", player, other);
            } else if (read_account(db, player) && read_account(db, other)) {
                db.execute(R"(INSERT INTO blocks (blocker, blocked) VALUES ($1, $2)
                              ON CONFLICT DO NOTHING)",
                           player, other);
            }
        });
    }

    Task<std::vector<std::string>> blocked_names(PlayerId player) override {
        return database_.read([=](Connection& db) {
            constexpr Sql sql = R"(SELECT name FROM blocks JOIN players ON id = blocked
                                   WHERE blocker = $1 ORDER BY lower(name))";
            return db.query(sql, player).all<std::string>();
        });
    }

    Task<std::vector<PlayerId>> blockers_of(PlayerId player) override {
        return database_.read([=](Connection& db) { return read_blockers(db, player); });
    }

private:
    Database& database_;
};

}  // namespace

std::unique_ptr<app::AccountStore> make_account_store(Database& database) {
    return std::make_unique<Accounts>(database);
}

Account account_in(Row& row) {
    Account account;
    row.read(account.id, account.name, account.password_hash, account.bot, account.created_at,
             account.banned);
    return account;
}

std::optional<Account> read_account(Connection& db, PlayerId player) {
    return db.query({select_account, "AND id = $1"}, player).one(account_in);
}

std::optional<Account> read_account_named(Connection& db, const std::string& name) {
    return db.query({select_account, "AND lower(name) = $1"}, domain::folded(name)).one(account_in);
}

bool hold_player(Connection& db, PlayerId player) {
    db.hold(Lock::player, static_cast<std::int64_t>(player));
    return db.query("SELECT 1 FROM players WHERE id = $1 AND name IS NOT NULL", player).exists();
}

void hold_players(Connection& db, PlayerId one, PlayerId other) {
    for (const PlayerId player : {std::min(one, other), std::max(one, other)}) {
        if (player != PlayerId::computer) db.hold(Lock::player, static_cast<std::int64_t>(player));
    }
}

void erase_account(Connection& db, PlayerId player) {
    hold_player(db, player);
    db.execute("UPDATE players SET name = NULL, password_hash = '' WHERE id = $1", player);
    leave_boards(db, player);
    delete_seeks_of(db, player);

    db.execute("DELETE FROM tokens WHERE player = $1", player);
    db.execute("DELETE FROM blocks WHERE blocker = $1 OR blocked = $1", player);
    db.execute("DELETE FROM command_keys WHERE player = $1", player);
    db.execute("DELETE FROM results WHERE player = $1", player);
    db.execute("DELETE FROM tallies WHERE player = $1", player);
    db.execute("DELETE FROM ratings WHERE player = $1", player);
}

void note_seen(Connection& db, PlayerId player, domain::WallTime time) {
    db.execute("UPDATE players SET last_seen_at = $2 WHERE id = $1", player, time);
}

std::vector<PlayerId> read_blockers(Connection& db, PlayerId player) {
    return db.query("SELECT blocker FROM blocks WHERE blocked = $1 ORDER BY blocker", player)
        .all<PlayerId>();
}

}  // namespace sebaris::store
