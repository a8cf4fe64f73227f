// Why entries of progress are refused.
#pragma once

#include "sebaris/core/refusal.hpp"

namespace sebaris::server::refusal {

constexpr Refusal too_many_entries{400, "bad_request", R"("entries" may hold at most 200.)"};
constexpr Refusal bad_entry{400, "bad_request",
                            R"(Each of "entries" must be 1 to 2000 bytes of printable ASCII.)"};
constexpr Refusal progress_full{409, "limit_reached",
                                "The account holds as much progress as it may."};

}  // namespace sebaris::server::refusal
