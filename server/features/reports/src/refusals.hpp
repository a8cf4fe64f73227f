// Why a report is refused.
#pragma once

#include "sebaris/core/refusal.hpp"

namespace sebaris::server::refusal {

constexpr Refusal bad_report{422, "invalid_text",
                             "A report is 1 to 1,000 characters, with no control character."};
constexpr Refusal not_at_game{403, "not_allowed",
                              "That player neither played nor spoke in that game."};
constexpr Refusal too_many_reports{409, "limit_reached",
                                   "You have too many reports that wait for a moderator."};
constexpr Refusal no_such_report{404, "not_found", "No report has that id."};

}  // namespace sebaris::server::refusal
