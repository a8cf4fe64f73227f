// The routes of tournaments, and what they share.
#pragma once

#include "sebaris/core/registry.hpp"

#include "snapshots.hpp"

namespace sebaris::server::tournaments {

void install_reading_routes(Registry& registry);
void install_running_routes(Registry& registry);
void install_export_route(Registry& registry);

/// On a route that needs no login, await `accounts::viewer_of` first.
Asker asker_of(const Call& call);

/// The tournament of the path, if the caller may see it.
Answer<SharedSnapshot> snapshot_for(Call& call);

/// The answer of `GET /tournaments/{id}`, and of most changes.
Reply get_tournament(Call& call);

}  // namespace sebaris::server::tournaments
