#include "studies.hpp"

#include "sebaris/accounts/sql/action_log.hpp"
#include "sebaris/accounts/sql/roles.hpp"

#include "limits.hpp"
#include "refusals.hpp"

namespace sebaris::server::studies::sql {
namespace {

using protocol::Visibility;

Result<KeptStudy, Refusal> hold_own_study(Connection& db, const Visit& visit,
                                          const std::string& id) {
    if (const auto refusal = accounts::sql::objection_to_actor(db, visit.identity, Role::player))
        return *refusal;

    auto study = study_seen(db, visit, id);
    if (study && !study->own) return refusal::not_own_study;
    return study;
}

/// Gives the upload that now has the draft's text, which takes the place of `freed` bytes.
Result<std::string, Refusal> store_text(Connection& db, const Visit& visit, const Draft& draft,
                                        std::int64_t freed) {
    constexpr Sql used =
        "SELECT CAST(coalesce(sum(bytes), 0) AS BIGINT) FROM studies WHERE owner = $1";
    const PlayerId owner = visit.player();
    const Checked& text = *draft.text;
    if (db.query(used, owner).number() - freed + text.bytes > draft.most_bytes)
        return refusal::studies_too_large;

    if (const auto& upload = text.source.upload) {
        if (is_closed(db, owner, upload->key) || stamp_of(db, owner, upload->key) != text.stamp)
            return refusal::missing_parts;
        return upload->key;
    }

    // No client's key has this sign.
    const Part whole{'#' + std::to_string(db.next_serial()), 1, *text.source.sgf, visit.now};
    if (!insert_part(db, owner, whole, draft.space + freed)) return refusal::no_room_for_studies;
    return whole.upload;
}

bool has_text(Connection& db, const KeptStudy& study, const Checked& text) {
    if (text.source.upload) return text.source.upload->key == study.upload;
    return text.bytes == study.bytes &&
           read_upload(db, study.owner_id, study.upload).text == text.source.sgf;
}

void remember_save(Connection& db, std::int64_t study, std::int64_t version, const Draft& draft) {
    db.execute("INSERT INTO study_saves (study, version, save) VALUES ($1, $2, $3)", study, version,
               draft.save);
    db.execute("DELETE FROM study_saves WHERE study = $1 AND version <= $2", study,
               version - limit::remembered_saves);
}

void set_sharing(Connection& db, const KeptStudy& study, Visibility visibility,
                 std::optional<clubs::ClubNumber> club) {
    db.execute("UPDATE studies SET visibility = $2, club = $3 WHERE number = $1", study.number,
               visibility, club);
}

/// Makes someone else's study private.
std::optional<Refusal> take_down(Connection& db, const Visit& visit, const KeptStudy& study) {
    if (study.club &&
        clubs::sql::hold_club_for(db, visit.at_club(*study.club, clubs::Right::owner))) {
        constexpr Sql sql = R"(UPDATE studies SET visibility = 'owner', club = NULL
                               WHERE number = $1 AND club IN (SELECT number FROM clubs WHERE id = $2))";
        db.execute(sql, study.number, study.club);
        return std::nullopt;
    }
    if (!visit.moderates()) return refusal::not_own_study;

    if (const auto refusal = accounts::sql::objection_to_acting_on(db, visit.identity,
                                                                   Role::moderator, study.owner_id))
        return refusal;
    set_sharing(db, study, Visibility::owner, std::nullopt);
    accounts::sql::log_action(
        db, visit.identity,
        {.at = visit.now,
         .text = "stopped the sharing of the study " + study.id + " by " + study.owner,
         .verb = "unshare_study",
         .subject = study.owner,
         .detail = study.name});
    return std::nullopt;
}

}  // namespace

Saved add_study(Connection& db, const Visit& visit, const Draft& draft,
                const std::optional<accounts::sql::CommandKey>& key) {
    const PlayerId owner = visit.player();
    if (const auto refusal = accounts::sql::objection_to_actor(db, visit.identity, Role::player))
        return *refusal;
    if (const auto first = accounts::sql::first_answer(db, key))
        return study_seen(db, visit, *first);

    constexpr Sql count = "SELECT count(*) FROM studies WHERE owner = $1";
    if (db.query(count, owner).number() >= draft.most_studies) return refusal::too_many_studies;
    const auto upload = store_text(db, visit, draft, 0);
    if (!upload) return upload.error();

    const std::int64_t number = db.next_serial();
    db.execute(R"(INSERT INTO studies (number, id, owner, name, visibility, version, upload, bytes,
                                       nodes, changed_at)
                  VALUES ($1, $2, $3, $4, 'owner', 1, $5, $6, $7, $8))",
               number, draft.id, owner, draft.name, *upload, draft.text->bytes, draft.text->nodes,
               visit.now);
    remember_save(db, number, 1, draft);
    accounts::sql::remember_answer(db, key, draft.id);
    return study_seen(db, visit, draft.id);
}

Saved save_study(Connection& db, const Visit& visit, const Draft& draft, std::int64_t version) {
    auto study = hold_own_study(db, visit, draft.id);
    if (!study) return study;

    const std::string name = draft.name.value_or(study->name);
    const bool changes_text = draft.text && !has_text(db, *study, *draft.text);
    if (!changes_text && name == study->name) {
        // With no text to compare, the caller cannot be told that theirs is the latest.
        if (draft.text || version == study->version) return study;
    }
    if (version != study->version) return refusal::stale_study;

    if (changes_text) {
        const auto upload = store_text(db, visit, draft, study->bytes);
        if (!upload) return upload.error();

        db.execute("UPDATE studies SET upload = $2, bytes = $3, nodes = $4 WHERE number = $1",
                   study->number, *upload, draft.text->bytes, draft.text->nodes);
        drop_upload(db, study->owner_id, study->upload);
    }
    db.execute(R"(UPDATE studies SET name = $2, version = version + 1, changed_at = $3
                  WHERE number = $1)",
               study->number, name, visit.now);
    remember_save(db, study->number, version + 1, draft);
    return study_seen(db, visit, draft.id);
}

std::optional<Refusal> share_study(Connection& db, const Visit& visit, const std::string& id,
                                   const protocol::Sharing& sharing) {
    const bool shares = sharing.visibility != Visibility::owner;
    if (const auto seen = study_seen(db, visit, id); seen && !seen->own && !shares)
        return take_down(db, visit, *seen);

    const auto study = hold_own_study(db, visit, id);
    if (!study) return study.error();
    if (shares && study->is_withheld) return refusal::muted_as_author;
    if (sharing.visibility == Visibility::link && visit.identity->account.pupil)
        return refusal::link_by_pupil;

    std::optional<clubs::ClubNumber> number;
    if (sharing.club) {
        const auto club =
            clubs::sql::hold_club_for(db, visit.at_club(*sharing.club, clubs::Right::contributor));
        if (!club) return club.error();
        number = club->number;
    }
    set_sharing(db, *study, sharing.visibility, number);
    return std::nullopt;
}

std::optional<Refusal> delete_study(Connection& db, const Visit& visit, const std::string& id,
                                    std::optional<int> version) {
    const auto study = hold_own_study(db, visit, id);
    if (!study) return study.error();
    if (version && *version != study->version) return refusal::stale_study;

    db.execute("DELETE FROM studies WHERE number = $1", study->number);
    drop_upload(db, study->owner_id, study->upload);
    accounts::sql::forget_answer(db, study->owner_id, id);
    return std::nullopt;
}

}  // namespace sebaris::server::studies::sql
