#include "uploads.hpp"

#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/accounts/sql/roles.hpp"

#include "limits.hpp"
#include "refusals.hpp"

namespace sebaris::server::studies::sql {
namespace {

/// The start of a query for the uploads that are not closed.
constexpr const char* select_waiting = R"(
    SELECT owner, upload FROM study_parts p
    WHERE NOT EXISTS (SELECT 1 FROM studies s WHERE s.owner = p.owner AND s.upload = p.upload)
        AND NOT EXISTS (SELECT 1 FROM dropped_uploads d
                        WHERE d.owner = p.owner AND d.upload = p.upload))";

struct Waiting {
    PlayerId owner{};
    std::string upload;
};

Waiting waiting_in(Row& row) {
    Waiting waiting;
    row.read(waiting.owner, waiting.upload);
    return waiting;
}

bool is_dropped(Connection& db, PlayerId owner, const std::string& upload) {
    return db.query("SELECT 1 FROM dropped_uploads WHERE owner = $1 AND upload = $2", owner, upload)
        .exists();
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

std::optional<Refusal> receive_part(Connection& db, const Identity& owner, const Part& part,
                                    std::int64_t space) {
    const PlayerId player = owner.account.id;
    if (const auto refusal = accounts::sql::objection_to_actor(db, owner, Role::player))
        return refusal;
    if (is_dropped(db, player, part.upload)) return refusal::part_differs;

    constexpr Sql compare =
        "SELECT 1 FROM study_parts WHERE owner = $1 AND upload = $2 AND part = $3 AND body = $4";
    constexpr Sql find = "SELECT 1 FROM study_parts WHERE owner = $1 AND upload = $2 AND part = $3";
    if (db.query(find, player, part.upload, part.number).exists()) {
        const bool is_repeat =
            db.query(compare, player, part.upload, part.number, Blob{part.bytes}).exists();
        return is_repeat ? std::nullopt : std::optional(refusal::part_differs);
    }
    if (is_closed(db, player, part.upload)) return refusal::part_differs;

    if (!insert_part(db, player, part, space)) {
        // The parts that did fit would keep others out until they lapsed.
        if (stamp_of(db, player, part.upload).parts > 0) drop_upload(db, player, part.upload);
        return refusal::no_room_for_studies;
    }
    drop_oldest_uploads(db, player);
    return std::nullopt;
}

bool insert_part(Connection& db, PlayerId owner, const Part& part, std::int64_t space) {
    constexpr Sql take_room = "UPDATE study_space SET bytes = bytes + $1 WHERE bytes + $1 <= $2";
    db.execute("INSERT INTO study_space (id, bytes) VALUES (1, 0) ON CONFLICT DO NOTHING");
    if (!db.execute(take_room, std::int64_t{std::ssize(part.bytes)}, space)) return false;

    db.execute(R"(INSERT INTO study_parts (number, owner, upload, part, added_at, body)
                  VALUES ($1, $2, $3, $4, $5, $6))",
               db.next_serial(), owner, part.upload, part.number, part.added_at, Blob{part.bytes});
    return true;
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

bool is_closed(Connection& db, PlayerId owner, const std::string& upload) {
    constexpr Sql taken = "SELECT 1 FROM studies WHERE owner = $1 AND upload = $2";
    return db.query(taken, owner, upload).exists() || is_dropped(db, owner, upload);
}

void drop_upload(Connection& db, PlayerId owner, const std::string& upload) {
    db.execute("INSERT INTO dropped_uploads (owner, upload) VALUES ($1, $2)", owner, upload);
}

void drop_uploads(Connection& db, PlayerId owner) {
    db.execute(R"(INSERT INTO dropped_uploads (owner, upload)
                  SELECT DISTINCT owner, upload FROM study_parts WHERE owner = $1
                  ON CONFLICT DO NOTHING)",
               owner);
}

bool has_dropped_uploads(Connection& db) {
    return db.query("SELECT 1 FROM dropped_uploads LIMIT 1").exists();
}

void delete_dropped_part(Connection& db) {
    const auto dropped =
        db.query("SELECT owner, upload FROM dropped_uploads LIMIT 1").one(waiting_in);
    if (!dropped) return;

    // Another server may finish with it while this one waits for the owner.
    const auto& [owner, upload] = *dropped;
    accounts::sql::hold_player(db, owner);
    if (!is_dropped(db, owner, upload)) return;

    const Stamp stamp = stamp_of(db, owner, upload);
    if (stamp.parts <= 1)
        db.execute("DELETE FROM dropped_uploads WHERE owner = $1 AND upload = $2", owner, upload);

    db.execute(R"(UPDATE study_space SET bytes = bytes -
                      coalesce((SELECT length(body) FROM study_parts WHERE number = $1), 0))",
               stamp.newest_row);
    db.execute("DELETE FROM study_parts WHERE number = $1", stamp.newest_row);
}

void prune_uploads(Connection& db, Pruning& pruning) {
    if (pruning.has_more) return;

    constexpr Sql sql(select_waiting, "AND added_at < $1 LIMIT 1");
    const auto old = db.query(sql, pruning.date - limit::upload_life).one(waiting_in);
    if (!old) return;

    accounts::sql::hold_player(db, old->owner);
    if (!is_closed(db, old->owner, old->upload)) drop_upload(db, old->owner, old->upload);
    pruning.has_more = true;
}

}  // namespace sebaris::server::studies::sql
