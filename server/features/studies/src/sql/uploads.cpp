#include "uploads.hpp"

#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/accounts/sql/roles.hpp"

#include "limits.hpp"
#include "refusals.hpp"

namespace sebaris::server::studies::sql {
namespace {

/// The start of a query for the uploads that no study has taken.
constexpr const char* select_waiting = R"(
    SELECT owner, upload FROM study_parts p
    WHERE NOT EXISTS (SELECT 1 FROM studies s WHERE s.owner = p.owner AND s.upload = p.upload))";

struct Waiting {
    PlayerId owner{};
    std::string upload;
};

Waiting waiting_in(Row& row) {
    Waiting waiting;
    row.read(waiting.owner, waiting.upload);
    return waiting;
}

void drop_oldest_uploads(Connection& db, PlayerId owner) {
    constexpr Sql sql(select_waiting,
                      "AND owner = $1 GROUP BY owner, upload ORDER BY max(number) DESC");
    const auto waiting = db.query(sql, owner).all(waiting_in);
    for (std::size_t index = limit::waiting_uploads; index < waiting.size(); ++index) {
        drop_upload(db, owner, waiting[index].upload);
    }
}

}  // namespace

std::optional<Refusal> receive_part(Connection& db, const Identity& owner, const Part& part) {
    const PlayerId player = owner.account.id;
    if (const auto refusal = accounts::sql::objection_to_actor(db, owner, Role::player))
        return refusal;

    constexpr Sql compare =
        "SELECT 1 FROM study_parts WHERE owner = $1 AND upload = $2 AND part = $3 AND body = $4";
    constexpr Sql find = "SELECT 1 FROM study_parts WHERE owner = $1 AND upload = $2 AND part = $3";
    if (db.query(find, player, part.upload, part.number).exists()) {
        const bool is_repeat =
            db.query(compare, player, part.upload, part.number, Blob{part.bytes}).exists();
        return is_repeat ? std::nullopt : std::optional(refusal::part_differs);
    }
    if (is_taken(db, player, part.upload)) return refusal::part_differs;

    insert_part(db, player, part);
    drop_oldest_uploads(db, player);
    return std::nullopt;
}

void insert_part(Connection& db, PlayerId owner, const Part& part) {
    db.execute(R"(INSERT INTO study_parts (number, owner, upload, part, added_at, body)
                  VALUES ($1, $2, $3, $4, $5, $6))",
               db.next_serial(), owner, part.upload, part.number, part.added_at, Blob{part.bytes});
}

Stamp stamp_of(Connection& db, PlayerId owner, const std::string& upload) {
    constexpr Sql sql = R"(SELECT count(*), coalesce(max(part), 0), coalesce(max(number), 0)
                           FROM study_parts WHERE owner = $1 AND upload = $2)";
    Stamp stamp;
    db.query(sql, owner, upload).each([&](Row& row) {
        row.read(stamp.parts, stamp.last_part, stamp.newest_row);
    });
    return stamp;
}

Uploaded read_upload(Connection& db, PlayerId owner, const std::string& upload) {
    constexpr Sql sql =
        "SELECT body FROM study_parts WHERE owner = $1 AND upload = $2 ORDER BY part";

    Uploaded found{.stamp = stamp_of(db, owner, upload)};
    db.query(sql, owner, upload).each([&](Row& row) { found.text += row.next_blob(); });
    return found;
}

bool is_taken(Connection& db, PlayerId owner, const std::string& upload) {
    return db.query("SELECT 1 FROM studies WHERE owner = $1 AND upload = $2", owner, upload)
        .exists();
}

void drop_upload(Connection& db, PlayerId owner, const std::string& upload) {
    db.execute("DELETE FROM study_parts WHERE owner = $1 AND upload = $2", owner, upload);
}

/// One upload a write, since it may be long.
void prune_uploads(Connection& db, Pruning& pruning) {
    if (pruning.has_more) return;

    constexpr Sql sql(select_waiting, "AND added_at < $1 LIMIT 1");
    const auto old = db.query(sql, pruning.date - limit::upload_life).one(waiting_in);
    if (!old) return;

    accounts::sql::hold_player(db, old->owner);
    if (!is_taken(db, old->owner, old->upload)) drop_upload(db, old->owner, old->upload);
    pruning.has_more = true;
}

}  // namespace sebaris::server::studies::sql
