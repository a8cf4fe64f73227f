#include "sight.hpp"

#include "sebaris/accounts/sql/ties.hpp"

#include "refusals.hpp"
#include "uploads.hpp"

namespace sebaris::server::studies::sql {
namespace {

/// For the player $1 at the time $2.
constexpr const char* select_study = R"(
    SELECT s.number, s.id, s.name, s.owner, p.name, s.owner = $1, s.visibility, c.id, s.version,
           s.upload, s.bytes, s.nodes, p.banned_at IS NOT NULL OR coalesce(p.muted_until, 0) > $2,
           v.save, s.changed_at
    FROM studies s JOIN study_saves v ON v.study = s.number AND v.version = s.version
        JOIN players p ON p.id = s.owner LEFT JOIN clubs c ON c.number = s.club)";

KeptStudy study_in(Row& row) {
    KeptStudy study;
    row.read(study.number, study.id, study.name, study.owner_id, study.owner, study.own,
             study.visibility, study.club, study.version, study.upload, study.bytes, study.nodes,
             study.is_withheld, study.save);
    study.changed_at = text_of(row.next<WallTime>());
    return study;
}

accounts::Ties ties_of_visitor(Connection& db, const Visit& visit) {
    return accounts::sql::ties_of_viewer(db, accounts::Viewer::of(visit.identity));
}

/// A study has its owner's words, so it stops at the walls round pupils as chat does. With a
/// class's chat off, studies still pass between its teachers and its pupils.
bool reaches(Connection& db, const KeptStudy& study, const accounts::Ties& reader) {
    if (study.is_withheld) return false;

    const accounts::Ties owner = accounts::sql::ties_of(db, study.owner_id);
    return owner.pupil && reader.pupil ? may_talk(owner, reader) : may_meet(owner, reader);
}

bool may_read(Connection& db, const Visit& visit, const KeptStudy& study) {
    if (study.own) return true;
    if (study.visibility == protocol::Visibility::owner) return false;
    if (visit.moderates()) return true;

    if (study.club) {
        if (!visit.identity) return false;
        if (!clubs::sql::club_for(db, visit.at_club(*study.club, clubs::Right::member)))
            return false;
    }
    return reaches(db, study, ties_of_visitor(db, visit));
}

}  // namespace

Result<KeptStudy, Refusal> study_seen(Connection& db, const Visit& visit, const std::string& id) {
    auto study =
        db.query({select_study, "WHERE s.id = $3"}, visit.player(), visit.now, id).one(study_in);
    if (!study || !may_read(db, visit, *study)) return refusal::no_such_study;
    return *std::move(study);
}

Result<KeptStudy, Refusal> study_compared(Connection& db, const Visit& visit, const std::string& id,
                                          const std::optional<std::string>& save) {
    constexpr Sql sql = "SELECT 1 FROM study_saves WHERE study = $1 AND save = $2 LIMIT 1";

    auto study = study_seen(db, visit, id);
    if (study && save) study->builds_on = db.query(sql, study->number, *save).exists();
    return study;
}

Result<std::string, Refusal> text_seen(Connection& db, const Visit& visit, const std::string& id,
                                       std::optional<int> version) {
    const auto study = study_seen(db, visit, id);
    if (!study) return study.error();
    if (version && *version != study->version) return refusal::stale_study;
    return read_upload(db, study->owner_id, study->upload).text;
}

Result<protocol::Studies, Refusal> list_studies(Connection& db, const Visit& visit,
                                                const std::optional<std::string>& club,
                                                Paging paging) {
    constexpr Sql own(select_study,
                      "WHERE s.owner = $3 AND s.number < $4 ORDER BY s.number DESC LIMIT $5");
    constexpr Sql shared(select_study,
                         "WHERE s.club = $3 AND s.number < $4 ORDER BY s.number DESC LIMIT $5");

    auto whose = static_cast<std::int64_t>(visit.player());
    if (club) {
        const auto found = clubs::sql::club_for(db, visit.at_club(*club, clubs::Right::member));
        if (!found) return found.error();
        whose = static_cast<std::int64_t>(found->number);
    }

    auto found = db.query(club ? shared : own, visit.player(), visit.now, whose, paging.before(),
                          paging.rows_to_read())
                     .all(study_in);
    protocol::Studies page{.next = paging.cut(found, &KeptStudy::number)};

    const accounts::Ties reader = ties_of_visitor(db, visit);
    for (const KeptStudy& study : found) {
        if (study.own || reaches(db, study, reader)) page.studies.push_back(study);
    }
    return page;
}

}  // namespace sebaris::server::studies::sql
