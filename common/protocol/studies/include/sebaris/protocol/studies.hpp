// The messages about studies that are kept on the server, and about a class's exercises.
#pragma once

#include "sebaris/protocol/study_export.hpp"
#include "sebaris/rules/terms.hpp"

namespace sebaris::protocol {

struct Upload {
    std::string key;
    int parts = 0;
};
SEBARIS_FIELDS(Upload, (), (key, parts))

/// A study's text, in one of two ways.
struct StudyText {
    std::optional<std::string> sgf;
    std::optional<Upload> upload;
};
SEBARIS_FIELDS(StudyText, (), (sgf, upload))

struct NewStudy : StudyText {
    std::string name;
    std::optional<std::string> key;
};
SEBARIS_FIELDS(NewStudy, (StudyText), (name, key))

struct StudyChange : StudyText {
    std::int64_t version = 0;
    std::optional<std::string> name;
    std::optional<std::string> save;
};
SEBARIS_FIELDS(StudyChange, (StudyText), (version, name, save))

struct Sharing {
    Visibility visibility = Visibility::owner;
    std::optional<std::string> club;
};
SEBARIS_FIELDS(Sharing, (), (visibility, club))

struct Study {
    std::string id;
    std::string name;
    std::string owner;
    bool own = false;
    Visibility visibility = Visibility::owner;
    std::optional<std::string> club;
    std::int64_t version = 0;
    std::string save;
    std::optional<bool> builds_on;
    std::int64_t bytes = 0;
    std::int64_t nodes = 0;
    std::string changed_at;
};
SEBARIS_FIELDS(Study, (),
               (id, name, owner, own, visibility, club, version, save, builds_on, bytes, nodes,
                changed_at))

struct Studies {
    std::vector<Study> studies;
    std::optional<std::string> next;
};
SEBARIS_FIELDS(Studies, (), (studies, next))

struct ExercisePosition {
    std::string prompt;
    Rule rule = Rule::freestyle;
    int size = 0;
    std::vector<Point> black;
    std::vector<Point> white;
    Color first = Color::black;
};
SEBARIS_FIELDS(ExercisePosition, (), (prompt, rule, size, black, white, first))

struct Solution {
    std::vector<Point> moves;
};
SEBARIS_FIELDS(Solution, (), (moves))

struct NewExercise : ExercisePosition {
    std::vector<Solution> solutions;
};
SEBARIS_FIELDS(NewExercise, (ExercisePosition), (solutions))

struct ClassExercise : ExercisePosition {
    std::string id;
    std::string created_at;
    bool solved = false;
    std::optional<std::vector<Solution>> solutions;
    std::optional<int> solvers;
};
SEBARIS_FIELDS(ClassExercise, (ExercisePosition), (id, created_at, solved, solutions, solvers))

struct ClassExercises {
    std::vector<ClassExercise> exercises;
    std::optional<std::string> next;
};
SEBARIS_FIELDS(ClassExercises, (), (exercises, next))

struct Attempt {
    std::vector<Point> moves;
};
SEBARIS_FIELDS(Attempt, (), (moves))

SEBARIS_ENUM(AttemptMark, solved, right, wrong)

struct MarkedAttempt {
    AttemptMark mark = AttemptMark::wrong;
    std::optional<Point> reply;
};
SEBARIS_FIELDS(MarkedAttempt, (), (mark, reply))

struct ExerciseResult {
    std::string real_name;
    std::string name;
    int mistakes = 0;
    std::optional<std::string> solved_at;
};
SEBARIS_FIELDS(ExerciseResult, (), (real_name, name, mistakes, solved_at))

struct ExerciseResults {
    std::vector<ExerciseResult> pupils;
};
SEBARIS_FIELDS(ExerciseResults, (), (pupils))

}  // namespace sebaris::protocol
