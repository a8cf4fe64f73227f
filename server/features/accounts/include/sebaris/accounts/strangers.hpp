// Keeps out those with no account, where the host's policy says so.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::accounts {

/// Refuses a socket that is a guest's, or is about to be, where guests are kept out.
Answer<> admit_guest_socket(SocketSession& session);

/// Tells every server that the policy has changed. This one obeys it by the time that this ends.
Task<> announce_policy(Context& context);

void install_strangers(Registry& registry);

}  // namespace sebaris::server::accounts
