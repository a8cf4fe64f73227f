// Why a study or an exercise is refused.
#pragma once

#include "sebaris/core/refusal.hpp"

namespace sebaris::server::refusal {

constexpr Refusal no_such_study{404, "no_such_study", "No study that you may see has that id."};
constexpr Refusal no_such_exercise{404, "not_found", "The class has no exercise with that id."};

constexpr Refusal not_own_study{403, "not_allowed", "Only its owner can change a study."};
constexpr Refusal link_by_pupil{403, "not_allowed", "A pupil shares only with their classes."};
constexpr Refusal muted_as_author{403, "muted",
                                  "While you are muted, you can share no study or exercise."};

constexpr Refusal stale_study{
    409, "stale_version", "The study has been saved since that version. Read it again, and merge."};
constexpr Refusal missing_parts{
    409, "missing_parts",
    "The upload does not have just those parts, or another study has it. Send it under a new key."};
constexpr Refusal part_differs{409, "part_differs",
                               "That upload is closed, or has other bytes there. Use a new key."};

constexpr Refusal too_many_studies{409, "limit_reached",
                                   "An account can keep at most 1,000 studies."};
constexpr Refusal studies_too_large{409, "limit_reached",
                                    "An account's studies can take at most 256 MiB together."};
constexpr Refusal no_room_for_studies{
    409, "no_room_for_studies",
    "The server has no more room for studies. Its host can allow more."};
constexpr Refusal too_many_exercises{409, "limit_reached", "A class has at most 500 exercises."};

constexpr Refusal bad_upload_key{400, "bad_request",
                                 "An upload's key is 1 to 64 ASCII letters, digits, _ or -."};
constexpr Refusal bad_part{400, "bad_request",
                           "A study has 1 to 32 parts, counted from 1, of 1 byte to 1 MiB each."};
constexpr Refusal not_one_text{400, "bad_request", R"(Give either "sgf" or "upload".)"};
constexpr Refusal bad_sharing{400, "bad_request",
                              R"(Give "club" if "visibility" is club, and only then.)"};
constexpr Refusal bad_attempt{400, "bad_request",
                              R"("moves" must be 1 to 99 moves, the first and last your own.)"};

constexpr Refusal bad_study_name{422, "invalid_text",
                                 "A study's name is one line of 1 to 100 characters."};
constexpr Refusal bad_prompt{422, "invalid_text",
                             "A prompt is at most 500 characters, with no control character."};

constexpr Refusal bad_board_size{422, "bad_exercise", "A board has 5 to 22 lines."};
constexpr Refusal bad_position{422, "bad_exercise",
                               "The position has a five, or a stone off the board or on another."};
constexpr Refusal bad_solution_count{422, "bad_exercise",
                                     "An exercise has 1 to 20 solutions, of 1 to 99 moves each."};
constexpr Refusal illegal_solution{
    422, "bad_exercise",
    "A solution has a move that is off the board, taken, forbidden or after a five."};

}  // namespace sebaris::server::refusal
