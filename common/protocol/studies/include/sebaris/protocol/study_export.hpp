// An account's studies and its work on exercises, as its export has them.
#pragma once

#include "sebaris/protocol/json.hpp"

namespace sebaris::protocol {

SEBARIS_ENUM(Visibility, owner, link, club)

struct ExportedStudy {
    std::string id;
    std::string name;
    Visibility visibility = Visibility::owner;
    std::string changed_at;
    std::string sgf;
};
SEBARIS_FIELDS(ExportedStudy, (), (id, name, visibility, changed_at, sgf))

struct ExportedExercise {
    std::string id;
    std::string club;
    int mistakes = 0;
    std::optional<std::string> solved_at;
};
SEBARIS_FIELDS(ExportedExercise, (), (id, club, mistakes, solved_at))

}  // namespace sebaris::protocol
