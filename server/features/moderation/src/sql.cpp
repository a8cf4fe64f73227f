#include "sebaris/moderation/sql.hpp"

#include <algorithm>

#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/domain/text.hpp"
#include "sebaris/points/sql/results.hpp"

namespace sebaris::server::moderation::sql {
namespace {

Action action_in(Row& row) {
    Action action;
    row.read(action.at, action.text);
    return action;
}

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

/// Logs the action if `changed` says that something changed, and passes that on.
template <typename Count>
Count logged(Connection& db, const Action& action, Count changed) {
    if (changed != Count{}) {
        db.execute("INSERT INTO actions (done_at, summary) VALUES ($1, $2)", action.at,
                   action.text);
    }
    return changed;
}

}  // namespace

bool set_registration(Connection& db, domain::Registration registration, const Action& action) {
    return logged(db, action, db.execute("UPDATE policy SET registration = $1", registration));
}

bool set_chat(Connection& db, bool allowed, const Action& action) {
    return logged(db, action, db.execute("UPDATE policy SET chat = $1", allowed));
}

bool add_invite(Connection& db, const Invite& invite, const Action& action) {
    constexpr Sql sql = "INSERT INTO invites (code, uses_left, expires_at) VALUES ($1, $2, $3)";
    return logged(db, action, db.execute(sql, invite.code, invite.uses_left, invite.expires_at));
}

bool remove_invite(Connection& db, const std::string& code, const Action& action) {
    return logged(db, action, db.execute("DELETE FROM invites WHERE code = $1", code));
}

std::optional<Refusal> rename(Connection& db, PlayerId player, const std::string& name,
                              const Action& action) {
    const auto refusal = accounts::sql::rename(db, player, name);
    logged(db, action, !refusal);
    return refusal;
}

bool reset_password(Connection& db, PlayerId player, const std::string& hash,
                    const Action& action) {
    return logged(db, action, accounts::sql::reset_password(db, player, hash));
}

bool set_banned(Connection& db, PlayerId player, bool banned, const Action& action) {
    const bool changed =
        banned ? accounts::sql::ban(db, player, action.at) : accounts::sql::unban(db, player);
    return logged(db, action, changed);
}

int void_results(Connection& db, PlayerId player, const std::optional<domain::ResultId>& id,
                 const Action& action) {
    return logged(db, action, points::sql::void_wins(db, player, id, action.at));
}

std::vector<Invite> invites(Connection& db, WallTime now) {
    constexpr Sql sql = R"(SELECT code, uses_left, expires_at FROM invites
                           WHERE uses_left > 0 AND expires_at > $1 ORDER BY expires_at)";
    return db.query(sql, now).all(invite_in);
}

std::vector<ListedAccount> list_accounts(Connection& db, const AccountQuery& query) {
    constexpr Sql sql = R"(
        SELECT id, name, password_hash, bot, created_at, banned_at IS NOT NULL,
               last_seen_at, coalesce(points, 0)
        FROM players LEFT JOIN tallies ON player = id AND period = 'all'
        WHERE id > 0 AND lower(name) > $1 AND lower(name) LIKE $2 ESCAPE '!'
            AND (password_hash <> '' OR $3 = 1)
        ORDER BY lower(name) LIMIT $4)";

    return db
        .query(sql, domain::folded(query.after), pattern_containing(query.containing),
               query.with_guests, query.limit)
        .all(listed_account_in);
}

std::optional<Account> owner_of_result(Connection& db, const domain::ResultId& id) {
    const auto player = points::sql::owner_of_result(db, id);
    return player ? accounts::sql::find_account(db, *player) : std::nullopt;
}

std::vector<Action> actions(Connection& db, int limit) {
    constexpr Sql sql = "SELECT done_at, summary FROM actions ORDER BY number DESC LIMIT $1";
    auto latest = db.query(sql, limit).all(action_in);
    std::ranges::reverse(latest);
    return latest;
}

}  // namespace sebaris::server::moderation::sql
