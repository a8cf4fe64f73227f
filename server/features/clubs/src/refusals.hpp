// Why something is refused in a club or a class.
#pragma once

#include "sebaris/core/refusal.hpp"

namespace sebaris::server::refusal {

constexpr Refusal no_such_club{404, "no_such_club", "No club or class has that id."};
constexpr Refusal bad_club_code{404, "bad_club_code", "No club has that code. Ask for its latest."};
constexpr Refusal no_such_member{404, "no_such_player", "No member has that name."};
constexpr Refusal no_such_pupil{404, "no_such_player", "No pupil of this class has that name."};

constexpr Refusal muted_as_club_namer{403, "muted", "While you are muted, you can name no club."};
constexpr Refusal not_a_member{403, "not_allowed", "That is for its members."};
constexpr Refusal not_an_owner{403, "not_allowed", "That is for its owners or teachers."};
constexpr Refusal not_a_class{403, "not_allowed", "That is for a class, and this is a club."};
constexpr Refusal not_a_club{403, "not_allowed", "A class has no code. Its teacher adds pupils."};
constexpr Refusal pupil_in_club{403, "not_allowed", "A pupil is only in their teachers' classes."};
constexpr Refusal fellow_owner{403, "not_allowed", "An owner cannot remove another."};

constexpr Refusal last_owner{409, "last_owner",
                             "You are its last owner. Hand it over, or delete it."};
constexpr Refusal last_class{
    409, "last_class", "This is the pupil's only class. Move, release or delete the account."};
constexpr Refusal in_other_class{
    409, "in_other_class", "The pupil is in another class too. Take them out of this one instead."};
constexpr Refusal class_has_pupils{409, "class_has_pupils",
                                   "Say whether its pupils' accounts are released or deleted."};
constexpr Refusal not_a_teacher{409, "not_a_teacher", "Only a teacher can have a class."};

constexpr Refusal too_many_clubs{409, "limit_reached",
                                 "An account can be in at most 50 clubs and classes."};
constexpr Refusal club_full{409, "limit_reached", "A club has at most 5,000 members."};
constexpr Refusal class_full{409, "limit_reached", "A class has at most 2,000 pupils."};
constexpr Refusal too_many_owners{409, "limit_reached", "A club has at most 20 owners."};

constexpr Refusal invalid_club_name{422, "invalid_club_name",
                                    "A club's name is one line of 1 to 60 characters."};
constexpr Refusal invalid_real_name{
    422, "invalid_real_name", "A real name is one line of 1 to 120 characters, and not a number."};

}  // namespace sebaris::server::refusal
