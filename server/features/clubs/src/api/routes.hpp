// The routes of clubs and classes, and what they share.
#pragma once

#include "sebaris/core/registry.hpp"

#include "sql/lists.hpp"
#include "sql/pupils.hpp"

namespace sebaris::server::clubs {

void install_club_routes(Registry& registry);
void install_pupil_routes(Registry& registry);
void install_roster_routes(Registry& registry);
void install_progress_routes(Registry& registry);

/// About the club whose id is in the path, if one is.
Asker asker_of(const Call& call, Right right);

template <typename Body>
net::Response answer_or_problem(const Result<Body, Refusal>& body, int status = 200) {
    return body ? answer(*body, status) : problem(body.error());
}

/// Tells the touched players' sockets, on every server.
Answer<> announce(Context& context, Touched touched);

/// Refuses one who is in another class too.
Answer<> erase_pupil(Context& context, Asker asker, Pupil pupil);

}  // namespace sebaris::server::clubs
