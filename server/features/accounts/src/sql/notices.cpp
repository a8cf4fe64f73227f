#include "sebaris/accounts/sql/notices.hpp"

namespace sebaris::server::accounts::sql {
namespace {

/// Of one account.
constexpr int most_notices = 50;

protocol::AccountNotice notice_in(Row& row) {
    protocol::AccountNotice notice{.id = std::to_string(row.next<std::int64_t>())};
    row.read(notice.kind, notice.detail);
    if (const auto until = row.next<std::optional<WallTime>>()) notice.until = text_of(*until);
    notice.created_at = text_of(row.next<WallTime>());
    return notice;
}

}  // namespace

void add_notice(Connection& db, PlayerId player, const NewNotice& notice) {
    db.execute(R"(INSERT INTO notices (number, player, kind, detail, until_at, created_at)
                  VALUES ($1, $2, $3, $4, $5, $6))",
               db.next_serial(), player, notice.kind, notice.detail, notice.until, notice.at);

    db.execute(R"(DELETE FROM notices WHERE player = $1 AND number <=
                      (SELECT number FROM notices WHERE player = $1
                       ORDER BY number DESC LIMIT 1 OFFSET $2))",
               player, most_notices);
}

std::vector<protocol::AccountNotice> notices_of(Connection& db, PlayerId player) {
    constexpr Sql sql = R"(SELECT number, kind, detail, until_at, created_at
                           FROM notices WHERE player = $1 ORDER BY number)";
    return db.query(sql, player).all(notice_in);
}

void dismiss_notice(Connection& db, PlayerId player, const std::string& id) {
    db.execute("DELETE FROM notices WHERE player = $1 AND CAST(number AS TEXT) = $2", player, id);
}

}  // namespace sebaris::server::accounts::sql
