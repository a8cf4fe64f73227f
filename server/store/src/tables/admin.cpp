#include "tables/admin.hpp"

#include <algorithm>

#include "sebaris/domain/text.hpp"

#include "tables/accounts.hpp"
#include "tables/admission.hpp"
#include "tables/boards.hpp"
#include "tables/ledger.hpp"
#include "tables/lobby.hpp"
#include "tables/points.hpp"
#include "tables/ratings.hpp"

namespace sebaris::store {
namespace {

using app::Action;
using app::Invite;
using app::Task;
using domain::PlayerId;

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

app::ListedAccount listed_account_in(Row& row) {
    app::ListedAccount listed{.account = account_in(row)};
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

std::vector<app::ListedAccount> read_accounts(Connection& db, const app::AccountQuery& query) {
    constexpr Sql sql = R"(
        SELECT id, name, password_hash, bot, created_at, banned_at IS NOT NULL,
               last_seen_at, coalesce(points, 0)
        FROM players LEFT JOIN tallies ON player = id AND period = 'all'
        WHERE lower(name) > $1 AND lower(name) LIKE $2 ESCAPE '!'
            AND (password_hash <> '' OR $3 = 1)
        ORDER BY lower(name) LIMIT $4)";

    return db
        .query(sql, domain::folded(query.after), pattern_containing(query.containing),
               query.with_guests, query.limit)
        .all(listed_account_in);
}

bool change_name(Connection& db, PlayerId player, const std::string& name) {
    if (!hold_player(db, player)) return false;

    const auto owner = read_account_named(db, name);
    if (owner && owner->id != player) return false;
    return db.execute("UPDATE players SET name = $2 WHERE id = $1", player, name);
}

bool replace_password(Connection& db, PlayerId player, const std::string& hash) {
    if (!hold_player(db, player)) return false;

    db.execute("DELETE FROM tokens WHERE player = $1", player);
    return db.execute("UPDATE players SET password_hash = $2 WHERE id = $1", player, hash);
}

bool ban(Connection& db, PlayerId player, domain::WallTime now) {
    constexpr Sql mark = "UPDATE players SET banned_at = $2 WHERE id = $1 AND banned_at IS NULL";
    if (!hold_player(db, player) || !db.execute(mark, player, now)) return false;

    db.execute("DELETE FROM tokens WHERE player = $1", player);
    delete_seeks_of(db, player);
    leave_boards(db, player);
    return true;
}

bool unban(Connection& db, PlayerId player) {
    constexpr Sql mark =
        "UPDATE players SET banned_at = NULL WHERE id = $1 AND banned_at IS NOT NULL";
    if (!hold_player(db, player) || !db.execute(mark, player)) return false;

    list_points(db, player);
    list_ratings(db, player);
    return true;
}

app::Census read_census(Connection& db) {
    return {.games_in_play = db.query("SELECT count(*) FROM games WHERE live IS NOT NULL").number(),
            .seeks = db.query("SELECT count(*) FROM seeks").number(),
            .pending_results =
                db.query("SELECT count(*) FROM results WHERE status = 'pending'").number()};
}

class Admin final : public app::AdminStore {
public:
    explicit Admin(Database& database) : database_(database) {}

    Task<domain::Policy> policy() override {
        return database_.read([](Connection& db) { return read_policy(db); });
    }

    Task<> set_registration(domain::Registration registration, Action action) override {
        return database_.write([=](Connection& db) {
            db.execute("UPDATE policy SET registration = $1", registration);
            log(db, action);
        });
    }

    Task<> set_chat(bool allowed, Action action) override {
        return database_.write([=](Connection& db) {
            db.execute("UPDATE policy SET chat = $1", allowed);
            log(db, action);
        });
    }

    Task<> add_invite(Invite invite, Action action) override {
        return database_.write([=](Connection& db) {
            db.execute("INSERT INTO invites (code, uses_left, expires_at) VALUES ($1, $2, $3)",
                       invite.code, invite.uses_left, invite.expires_at);
            log(db, action);
        });
    }

    Task<bool> remove_invite(std::string code, Action action) override {
        return logged(action, [=](Connection& db) {
            return db.execute("DELETE FROM invites WHERE code = $1", code);
        });
    }

    Task<std::vector<Invite>> invites(domain::WallTime now) override {
        return database_.read([=](Connection& db) {
            constexpr Sql sql = R"(SELECT code, uses_left, expires_at FROM invites
                                   WHERE uses_left > 0 AND expires_at > $1 ORDER BY expires_at)";
            return db.query(sql, now).all(invite_in);
        });
    }

    Task<std::vector<app::ListedAccount>> list_accounts(app::AccountQuery query) override {
        return database_.read([=](Connection& db) { return read_accounts(db, query); });
    }

    Task<bool> rename(PlayerId player, std::string name, Action action) override {
        return logged(action, [=](Connection& db) { return change_name(db, player, name); });
    }

    Task<bool> reset_password(PlayerId player, std::string hash, Action action) override {
        return logged(action, [=](Connection& db) { return replace_password(db, player, hash); });
    }

    Task<bool> set_banned(PlayerId player, bool banned, Action action) override {
        return logged(action, [=](Connection& db) {
            return banned ? ban(db, player, action.at) : unban(db, player);
        });
    }

    Task<int> void_results(PlayerId player, std::optional<domain::ResultId> id,
                           Action action) override {
        return logged(action, [=](Connection& db) { return void_wins(db, player, id, action.at); });
    }

    Task<std::optional<app::Account>> owner_of_result(domain::ResultId id) override {
        return database_.read([=](Connection& db) {
            constexpr Sql sql(select_account,
                              "AND id = (SELECT player FROM results r WHERE r.id = $1)");
            return db.query(sql, id).one(account_in);
        });
    }

    Task<std::vector<Action>> actions(int limit) override {
        return database_.read([=](Connection& db) {
            constexpr Sql sql =
                "SELECT done_at, summary FROM actions ORDER BY number DESC LIMIT $1";
            auto latest = db.query(sql, limit).all(action_in);
            std::ranges::reverse(latest);
            return latest;
        });
    }

    Task<app::Census> census() override {
        return database_.read([](Connection& db) { return read_census(db); });
    }

private:
    static void log(Connection& db, const Action& action) {
        db.execute("INSERT INTO actions (done_at, summary) VALUES ($1, $2)", action.at,
                   action.text);
    }

    /// Logs the action if `change` says that it changed something.
    template <typename Change>
    Database::TaskOf<Change> logged(const Action& action, const Change& change) {
        return database_.write([=](Connection& db) {
            const auto changed = change(db);
            if (changed != decltype(changed){}) log(db, action);
            return changed;
        });
    }

    Database& database_;
};

}  // namespace

std::unique_ptr<app::AdminStore> make_admin_store(Database& database) {
    return std::make_unique<Admin>(database);
}

}  // namespace sebaris::store
