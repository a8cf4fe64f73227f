// Finding players as a caller sees them, for whom a pupil may not exist.
#pragma once

#include "sebaris/accounts/sql/ties.hpp"
#include "sebaris/core/api/call.hpp"

namespace sebaris::server::accounts {

/// Fills in `call.identity` if it can. On a route that needs no login, a token that has ended is as
/// good as none.
Task<Viewer> viewer_of(Call& call);

/// Refuses a pupil whom the viewer may not see just as it does an unknown name.
Answer<Account> account_seen(Context& context, Viewer viewer, std::string name);

/// For listeners: the player has joined or left a circle.
struct Regrouped {
    PlayerId player{};
};

/// After the player has joined or left a circle, or been released: sockets on every server look
/// again at what they may follow, and challenges that can no longer be accepted end.
Task<> announce_regrouping(Context& context, PlayerId player);

}  // namespace sebaris::server::accounts
