#include "lists.hpp"

#include "sebaris/accounts/sql/circles.hpp"
#include "sebaris/accounts/sql/tickets.hpp"

#include "members.hpp"

namespace sebaris::server::clubs::sql {
namespace {

struct ListedMember {
    PlayerId id{};
    protocol::ClubMember shown;
};

ListedMember listed_member_in(Row& row) {
    ListedMember member;
    row.read(member.id, member.shown.name, member.shown.owner, member.shown.online,
             member.shown.real_name);
    member.shown.joined_at = text_of(row.next<WallTime>());
    return member;
}

}  // namespace

protocol::Club describe(Connection& db, const Club& club, const Identity& viewer) {
    constexpr Sql owners = R"(SELECT login FROM active_members WHERE club = $1 AND owner = 1
                              ORDER BY joined_at, player)";
    constexpr Sql online = R"(SELECT count(*) FROM active_members WHERE club = $1
                              AND player IN (SELECT player FROM presence WHERE away_since IS NULL))";

    const bool owner = acts_as_owner(db, club, viewer);
    return {.id = club.id,
            .name = club.name,
            .class_ = club.is_class(),
            .owner = owner,
            .owners = db.query(owners, club.number).all<std::string>(),
            .members = count_members(db, club.number),
            .online = static_cast<int>(db.query(online, club.number).number()),
            .code = owner ? club.code : std::nullopt,
            .chat = !club.circle || accounts::sql::has_chat(db, *club.circle),
            .created_at = text_of(club.created_at)};
}

Result<protocol::Club, Refusal> describe_club(Connection& db, const Asker& asker) {
    const auto club = club_for(db, asker);
    if (!club) return club.error();
    return describe(db, *club, asker.identity);
}

protocol::Clubs list_clubs(Connection& db, const Asker& asker, Paging paging) {
    constexpr Sql all(select_club, "WHERE number > $1 ORDER BY number LIMIT $2");
    constexpr Sql own(select_club, R"(
        WHERE number > $1 AND number IN (SELECT club FROM active_members WHERE player = $3)
            AND (circle IS NULL OR $4 = 1)
        ORDER BY number LIMIT $2)");
    auto clubs = asker.right == Right::host
                     ? db.query(all, paging.after(), paging.rows_to_read()).all(club_in)
                     : db.query(own, paging.after(), paging.rows_to_read(), asker.player(),
                                asker.may_see_classes())
                           .all(club_in);

    protocol::Clubs page{.next = paging.cut(clubs, &Club::number)};
    for (const Club& club : clubs) {
        page.clubs.push_back(describe(db, club, asker.identity));
    }
    return page;
}

Result<protocol::ClubMembers, Refusal> list_members(Connection& db, const Asker& asker,
                                                    bool only_online, Paging paging) {
    constexpr Sql sql = R"(
        SELECT player, login, owner, online, real_name, joined_at
        FROM (SELECT *, EXISTS (SELECT 1 FROM presence
                                WHERE presence.player = listed.player AND away_since IS NULL) AS online
              FROM active_members listed WHERE club = $1 AND player > $2) AS members
            LEFT JOIN real_names ON pupil = player AND $3 = 1
        WHERE online OR $4 = 0
        ORDER BY player LIMIT $5)";

    const auto club = club_for(db, asker);
    if (!club) return club.error();

    const bool with_real_names = acts_as_owner(db, *club, asker.identity);
    auto members = db.query(sql, club->number, paging.after(), with_real_names, only_online,
                            paging.rows_to_read())
                       .all(listed_member_in);

    protocol::ClubMembers page{.next = paging.cut(members, &ListedMember::id)};
    for (auto& [id, shown] : members) {
        constexpr auto card = accounts::sql::TicketKind::card;
        if (shown.real_name) shown.card = accounts::sql::count_tickets(db, id, card, asker.now) > 0;
        page.members.push_back(std::move(shown));
    }
    return page;
}

Result<std::vector<PlayerId>, Refusal> players_of(Connection& db, const Asker& asker) {
    const auto club = club_for(db, asker);
    if (!club) return club.error();

    constexpr Sql sql = "SELECT player FROM club_members WHERE club = $1 AND (owner = 0 OR $2 = 0)";
    return db.query(sql, club->number, club->is_class()).all<PlayerId>();
}

std::vector<protocol::Membership> memberships_of(Connection& db, PlayerId player) {
    constexpr Sql query = R"(SELECT id, name, circle IS NOT NULL, owner, joined_at
                             FROM club_members JOIN clubs ON number = club
                             WHERE player = $1 ORDER BY number)";

    std::vector<protocol::Membership> memberships;
    db.query(query, player).each([&](Row& row) {
        protocol::Membership& each = memberships.emplace_back();
        row.read(each.id, each.name, each.class_, each.owner);
        each.joined_at = text_of(row.next<WallTime>());
    });
    return memberships;
}

std::optional<std::vector<std::string>> real_names_of(Connection& db, PlayerId pupil) {
    std::optional<std::vector<std::string>> names;
    db.query("SELECT real_name, listed_as FROM real_names WHERE pupil = $1", pupil)
        .each([&](Row& row) {
            names.emplace(2);
            row.read(names->front(), names->back());
            if (names->front() == names->back()) names->pop_back();
        });
    return names;
}

}  // namespace sebaris::server::clubs::sql
