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

inline Stretch stretch_of(QueryReader& query) {
    Stretch stretch{.limit = query.limit()};
    if (const auto cursor = query.cursor(1); !cursor.empty()) stretch.from = cursor.front();
    return stretch;
}

/// A segment of the path as a number, or 0.
inline std::int64_t number_at(const Call& call, std::string_view name) {
    return Words(call.parameter(name)).number();
}

}  // namespace sebaris::server::studies
