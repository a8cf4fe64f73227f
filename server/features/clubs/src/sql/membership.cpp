#include "sebaris/clubs/sql/membership.hpp"

namespace sebaris::server::clubs::sql {

std::optional<ClubNumber> number_of_club(Connection& db, const std::string& id) {
    return db.query("SELECT number FROM clubs WHERE id = $1", id).one<ClubNumber>();
}

bool is_a_class(Connection& db, ClubNumber club) {
    return db.query("SELECT 1 FROM clubs WHERE number = $1 AND circle IS NOT NULL", club).exists();
}

std::vector<PlayerId> unbanned_pupils_of(Connection& db, ClubNumber club) {
    constexpr Sql sql = R"(SELECT id FROM club_members JOIN players ON id = player
                           WHERE club = $1 AND owner = 0 AND banned_at IS NULL ORDER BY id)";
    return db.query(sql, club).all<PlayerId>();
}

Membership membership_of(Connection& db, ClubNumber club, PlayerId player) {
    constexpr Sql sql = "SELECT owner FROM active_members WHERE club = $1 AND player = $2";

    const auto is_owner = db.query(sql, club, player).one<bool>();
    if (!is_owner.has_value()) return Membership::none;
    return *is_owner ? Membership::owner : Membership::member;
}

}  // namespace sebaris::server::clubs::sql
