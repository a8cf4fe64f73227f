#include "sebaris/accounts/sql/action_log.hpp"

namespace sebaris::server::accounts::sql {
namespace {

LoggedAction logged_action_in(Row& row) {
    LoggedAction action;
    row.read(action.number, action.at, action.text, action.actor, action.verb, action.subject,
             action.detail);
    return action;
}

}  // namespace

std::string named(const Account& account) {
    return account.name + " (#" + text_of(account.id) + ')';
}

void log_action(Connection& db, const Actor& actor, const Action& action) {
    const auto name = actor ? std::optional(actor->account.name) : std::nullopt;
    const std::string summary = actor ? named(actor->account) + ' ' + action.text : action.text;

    db.execute(R"(INSERT INTO actions (done_at, summary, actor, verb, subject, detail)
                  VALUES ($1, $2, $3, $4, $5, $6))",
               action.at, summary, name, action.verb, action.subject, action.detail);
}

std::vector<LoggedAction> actions(Connection& db, std::int64_t before, int limit) {
    constexpr Sql sql = R"(SELECT number, done_at, summary, actor, verb, subject, detail
                           FROM actions WHERE number < $1 ORDER BY number DESC LIMIT $2)";
    return db.query(sql, before, limit).all(logged_action_in);
}

}  // namespace sebaris::server::accounts::sql
