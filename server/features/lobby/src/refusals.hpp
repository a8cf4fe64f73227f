// Why a seek is refused.
#pragma once

#include "sebaris/core/refusal.hpp"

namespace sebaris::server::refusal {

constexpr Refusal no_such_seek{404, "no_such_seek", "That seek has been taken or withdrawn."};
constexpr Refusal too_many_seeks{409, "limit_reached", "You have too many seeks open."};
constexpr Refusal too_many_unstarted{409, "limit_reached",
                                     "Too many of your games wait for their first moves.",
                                     std::nullopt, "too_many_unstarted"};

}  // namespace sebaris::server::refusal
