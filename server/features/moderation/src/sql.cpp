#include "sebaris/moderation/sql.hpp"

#include "sebaris/accounts/sql/admission.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/domain/text.hpp"
#include "sebaris/points/sql/results.hpp"

namespace sebaris::server::moderation::sql {
namespace {

constexpr const char* select_listed = R"(
    SELECT id, name, password_hash, bot, created_at, banned_at IS NOT NULL, role, pupil,
           muted_until, last_seen_at, coalesce(points, 0)
    FROM players LEFT JOIN tallies ON player = id AND period = 'all')";

Invite invite_in(Row& row) {
    Invite invite;
    row.read(invite.code, invite.uses_left, invite.expires_at);
    return invite;
}

ListedAccount listed_account_in(Row& row) {
    ListedAccount listed{.account = accounts::sql::account_in(row)};
    row.read(listed.last_seen_at, listed.points);
    return listed;
}

std::string pattern_containing(std::string_view text) {
    std::string pattern = "%";
    for (const char c : domain::folded(text)) {
        if (c == '%' || c == '_' || c == '!') pattern += '!';
        pattern += c;
    }
    return pattern + '%';
}

}  // namespace

domain::Policy hold_policy(Connection& db) {
    db.execute("UPDATE policy SET chat = chat");
    return accounts::sql::read_policy(db);
}

void write_policy(Connection& db, const domain::Policy& policy) {
    db.execute(R"(UPDATE policy SET registration = $1, chat = $2, guests = $3, house_bots = $4,
                                    members_only = $5, name = $6, announcement = $7,
                                    tournaments_by = $8)",
               policy.registration, policy.chat, policy.guests, policy.house_bots,
               policy.members_only, policy.name, policy.announcement, policy.tournaments_by);
}

void add_invite(Connection& db, const Invite& invite) {
    db.execute("INSERT INTO invites (code, uses_left, expires_at) VALUES ($1, $2, $3)", invite.code,
               invite.uses_left, invite.expires_at);
}

bool remove_invite(Connection& db, const std::string& code) {
    return db.execute("DELETE FROM invites WHERE code = $1", code);
}

std::vector<Invite> invites(Connection& db, WallTime now) {
    constexpr Sql sql = R"(SELECT code, uses_left, expires_at FROM invites
                           WHERE uses_left > 0 AND expires_at > $1 ORDER BY expires_at)";
    return db.query(sql, now).all(invite_in);
}

std::vector<ListedAccount> list_accounts(Connection& db, const AccountQuery& query) {
    constexpr Sql sql(select_listed, R"(
        WHERE id > 0 AND lower(name) > $1 AND lower(name) LIKE $2 ESCAPE '!'
            AND (password_hash <> '' OR $3 = 1) AND role = coalesce($4, role)
        ORDER BY lower(name) LIMIT $5)");

    return db
        .query(sql, domain::folded(query.after), pattern_containing(query.containing),
               query.with_guests, query.role, query.limit)
        .all(listed_account_in);
}

std::optional<ListedAccount> find_listed_account(Connection& db, const std::string& name) {
    return db.query({select_listed, "WHERE lower(name) = $1"}, domain::folded(name))
        .one(listed_account_in);
}

std::optional<Account> owner_of_result(Connection& db, const domain::ResultId& id) {
    const auto player = points::sql::owner_of_result(db, id);
    return player ? accounts::sql::find_account(db, *player) : std::nullopt;
}

}  // namespace sebaris::server::moderation::sql
