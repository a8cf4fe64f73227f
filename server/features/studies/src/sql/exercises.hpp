// A class's exercises and what its pupils have made of them, in SQL.
#pragma once

#include "sight.hpp"

namespace sebaris::server::studies::sql {

/// Gives the earlier one if the class has the very same. The class may have `most`.
Result<protocol::ClassExercise, Refusal> add_exercise(Connection& db, const clubs::Asker& teacher,
                                                      const protocol::NewExercise& exercise,
                                                      int most);
std::optional<Refusal> delete_exercise(Connection& db, const clubs::Asker& teacher,
                                       std::int64_t number);

/// The oldest first. Only a teacher gets the solutions.
Result<protocol::ClassExercises, Refusal> list_exercises(Connection& db, const clubs::Asker& member,
                                                         Paging paging);

/// Marks the attempt, and records it if it is a pupil's and ends their try.
Result<protocol::MarkedAttempt, Refusal> attempt_exercise(Connection& db,
                                                          const clubs::Asker& member,
                                                          std::int64_t number,
                                                          const protocol::Attempt& attempt);

/// Every pupil of the class, in the order in which they were made.
Result<protocol::ExerciseResults, Refusal> results_of(Connection& db, const clubs::Asker& teacher,
                                                      std::int64_t number);

}  // namespace sebaris::server::studies::sql
