#include "exercises.hpp"

#include "sebaris/accounts/sql/players.hpp"

#include "marking.hpp"
#include "refusals.hpp"

namespace sebaris::server::studies::sql {
namespace {

using protocol::ClassExercise;
using protocol::NewExercise;

/// Of the club $1, for the player $2.
constexpr const char* select_exercise = R"(
    SELECT number, task, created_at,
           EXISTS (SELECT 1 FROM exercise_results
                   WHERE exercise = number AND pupil = $2 AND solved_at IS NOT NULL),
           (SELECT count(solved_at) FROM exercise_results WHERE exercise = number)
    FROM exercises WHERE club = $1)";

NewExercise task_in(Row& row) {
    auto task = protocol::from_json<NewExercise>(row.next<std::string>());
    if (!task) throw DamagedRow("an exercise that cannot be read");
    return *std::move(task);
}

ClassExercise exercise_in(Row& row) {
    const auto number = row.next<std::int64_t>();
    const NewExercise task = task_in(row);

    ClassExercise exercise{task, std::to_string(number), text_of(row.next<WallTime>())};
    row.read(exercise.solved, exercise.solvers);
    exercise.solutions = task.solutions;
    return exercise;
}

std::optional<NewExercise> find_task(Connection& db, const clubs::Club& club, std::int64_t number) {
    constexpr Sql sql = "SELECT task FROM exercises WHERE club = $1 AND number = $2";
    return db.query(sql, club.number, number).one(task_in);
}

protocol::ExerciseResult result_in(Row& row) {
    protocol::ExerciseResult result;
    row.read(result.real_name, result.name, result.mistakes);
    if (!row.next_is_null()) result.solved_at = text_of(row.next<WallTime>());
    return result;
}

void record(Connection& db, const clubs::Asker& pupil, std::int64_t exercise,
            const protocol::Attempt& attempt, bool solves) {
    constexpr Sql begin = R"(INSERT INTO exercise_results (exercise, pupil, mistakes, last_mistake)
                             VALUES ($1, $2, 0, '') ON CONFLICT DO NOTHING)";
    constexpr Sql solve = R"(UPDATE exercise_results SET solved_at = $3, last_mistake = ''
                             WHERE exercise = $1 AND pupil = $2 AND solved_at IS NULL)";
    constexpr Sql err = R"(
        UPDATE exercise_results SET mistakes = mistakes + 1, last_mistake = $3
        WHERE exercise = $1 AND pupil = $2 AND solved_at IS NULL AND last_mistake <> $3)";

    db.execute(begin, exercise, pupil.player());
    if (solves) {
        db.execute(solve, exercise, pupil.player(), pupil.now);
    } else {
        db.execute(err, exercise, pupil.player(), protocol::to_json(attempt));
    }
}

}  // namespace

Result<ClassExercise, Refusal> add_exercise(Connection& db, const clubs::Asker& teacher,
                                            const NewExercise& exercise, int most) {
    const auto club = clubs::sql::hold_club_for(db, teacher);
    if (!club) return club.error();

    const auto account = accounts::sql::find_account(db, teacher.player());
    if (account && account->is_muted(teacher.now)) return refusal::muted_as_author;

    const std::string task = protocol::to_json(exercise);
    const auto find_same = [&] {
        return db.query({select_exercise, "AND task = $3"}, club->number, teacher.player(), task)
            .one(exercise_in);
    };
    if (auto earlier = find_same()) return *std::move(earlier);

    constexpr Sql count = "SELECT count(*) FROM exercises WHERE club = $1";
    if (db.query(count, club->number).number() >= most) return refusal::too_many_exercises;

    db.execute("INSERT INTO exercises (number, club, task, created_at) VALUES ($1, $2, $3, $4)",
               db.next_serial(), club->number, task, teacher.now);
    return *find_same();
}

std::optional<Refusal> delete_exercise(Connection& db, const clubs::Asker& teacher,
                                       std::int64_t number) {
    const auto club = clubs::sql::hold_club_for(db, teacher);
    if (!club) return club.error();

    if (!db.execute("DELETE FROM exercises WHERE club = $1 AND number = $2", club->number, number))
        return refusal::no_such_exercise;
    return std::nullopt;
}

Result<protocol::ClassExercises, Refusal> list_exercises(Connection& db, const clubs::Asker& member,
                                                         Paging paging) {
    constexpr Sql sql(select_exercise, "AND number > $3 ORDER BY number LIMIT $4");

    const auto club = clubs::sql::club_for(db, member);
    if (!club) return club.error();

    protocol::ClassExercises page{
        db.query(sql, club->number, member.player(), paging.after(), paging.rows_to_read())
            .all(exercise_in)};
    page.next = paging.cut(page.exercises, &ClassExercise::id);

    if (!clubs::sql::acts_as_owner(db, *club, member.identity)) {
        for (ClassExercise& exercise : page.exercises) {
            exercise.solutions.reset();
            exercise.solvers.reset();
        }
    }
    return page;
}

Result<protocol::MarkedAttempt, Refusal> attempt_exercise(Connection& db,
                                                          const clubs::Asker& member,
                                                          std::int64_t number,
                                                          const protocol::Attempt& attempt) {
    const auto club = clubs::sql::hold_club_for(db, member);
    if (!club) return club.error();
    const auto task = find_task(db, *club, number);
    if (!task) return refusal::no_such_exercise;

    using enum protocol::AttemptMark;
    const protocol::MarkedAttempt marked = mark_attempt(*task, attempt.moves);
    if (member.identity.account.pupil && marked.mark != right) {
        record(db, member, number, attempt, marked.mark == solved);
    }
    return marked;
}

Result<protocol::ExerciseResults, Refusal> results_of(Connection& db, const clubs::Asker& teacher,
                                                      std::int64_t number) {
    constexpr Sql sql = R"(
        SELECT n.real_name, m.login, coalesce(r.mistakes, 0), r.solved_at
        FROM active_members m JOIN real_names n ON n.pupil = m.player
            LEFT JOIN exercise_results r ON r.pupil = m.player AND r.exercise = $2
        WHERE m.club = $1 ORDER BY m.player)";

    const auto club = clubs::sql::club_for(db, teacher);
    if (!club) return club.error();
    if (!find_task(db, *club, number)) return refusal::no_such_exercise;
    return protocol::ExerciseResults{db.query(sql, club->number, number).all(result_in)};
}

}  // namespace sebaris::server::studies::sql
