// The routes of studies and exercises, and what they share.
#pragma once

#include "sebaris/core/registry.hpp"

#include "sql/sight.hpp"

namespace sebaris::server::studies {

void install_study_routes(Registry& registry);
void install_exercise_routes(Registry& registry);

inline Visit visit_of(const Call& call) {
    return {call.identity, call.context.scheduler.wall_time()};
}

}  // namespace sebaris::server::studies
