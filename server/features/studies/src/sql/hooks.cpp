#include "hooks.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/clubs/events.hpp"

#include "limits.hpp"
#include "uploads.hpp"

namespace sebaris::server::studies::sql {
namespace {

using accounts::Exporting;

void forget_owner(Connection& db, const accounts::AccountErased& erased) {
    db.execute("DELETE FROM studies WHERE owner = $1", erased.player);
    drop_uploads(db, erased.player);
    db.execute("DELETE FROM exercise_results WHERE pupil = $1", erased.player);
}

void withdraw_from_club(Connection& db, const clubs::MemberLeft& left) {
    db.execute(R"(UPDATE studies SET visibility = 'owner', club = NULL
                  WHERE owner = $1 AND club IS NOT NULL
                      AND club NOT IN (SELECT club FROM club_members WHERE player = $1))",
               left.player);
    db.execute(R"(DELETE FROM exercise_results WHERE pupil = $1 AND NOT EXISTS
                      (SELECT 1 FROM exercises e JOIN club_members m ON m.club = e.club
                       WHERE e.number = exercise AND m.player = $1))",
               left.player);
}

void let_go_of_club(Connection& db, const clubs::ClubDeleting& deleting) {
    db.execute("UPDATE studies SET visibility = 'owner', club = NULL WHERE club = $1",
               deleting.club);
    db.execute("DELETE FROM exercises WHERE club = $1", deleting.club);
}

struct ExportedPage {
    std::vector<protocol::ExportedStudy> studies;
    /// The number of the last study so far.
    std::int64_t end = 0;
    bool has_more = false;
};

ExportedPage studies_after(Connection& db, PlayerId owner, std::int64_t after) {
    constexpr Sql next =
        R"(SELECT number, bytes, upload, id, name, visibility, changed_at FROM studies
                            WHERE owner = $1 AND number > $2 ORDER BY number LIMIT 1)";

    ExportedPage page{.end = after};
    for (std::size_t bytes = 0;;) {
        protocol::ExportedStudy study;
        std::int64_t number = 0;
        std::size_t more = 0;
        std::string upload;
        db.query(next, owner, page.end).each([&](Row& row) {
            row.read(number, more, upload, study.id, study.name, study.visibility);
            study.changed_at = text_of(row.next<WallTime>());
        });

        page.has_more = !study.id.empty();
        if (!page.has_more || (bytes > 0 && bytes + more > limit::exported_bytes)) return page;

        study.sgf = read_upload(db, owner, upload).text;
        bytes += more;
        page.end = number;
        page.studies.push_back(std::move(study));
    }
}

protocol::ExportedExercise exported_exercise_in(Row& row) {
    protocol::ExportedExercise exercise{.id = std::to_string(row.next<std::int64_t>())};
    row.read(exercise.club, exercise.mistakes);
    if (!row.next_is_null()) exercise.solved_at = text_of(row.next<WallTime>());
    return exercise;
}

std::vector<protocol::ExportedExercise> exercises_tried_by(Connection& db, PlayerId pupil) {
    constexpr Sql sql = R"(
        SELECT e.number, c.id, r.mistakes, r.solved_at
        FROM exercise_results r JOIN exercises e ON e.number = r.exercise
            JOIN clubs c ON c.number = e.club
        WHERE r.pupil = $1 ORDER BY e.number)";
    return db.query(sql, pupil).all(exported_exercise_in);
}

Task<> export_studies(Context& context, Exporting& page) {
    const std::int64_t after = page.from.empty() ? 0 : page.from[Exporting::studies];
    auto found = co_await context.database.read(studies_after, page.account.id, after);
    page.data.studies = std::move(found.studies);
    page.next[Exporting::studies] = found.end;
    if (found.has_more) page.has_more = true;

    page.data.exercises.emplace();
    if (!page.from.empty()) co_return;
    auto tried = co_await context.database.read(exercises_tried_by, page.account.id);
    page.data.exercises = std::move(tried);
}

}  // namespace

void install_hooks(Registry& registry) {
    registry.hooks.add(forget_owner);
    registry.hooks.add(withdraw_from_club);
    registry.hooks.add(let_go_of_club);
    registry.hooks.add(prune_uploads);
    registry.listeners.add(export_studies);
}

}  // namespace sebaris::server::studies::sql
