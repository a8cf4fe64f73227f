// Login names and passwords that a child can type. Neither owes anything to the pupil's real name.
#pragma once

#include <vector>

#include "sebaris/core/secrets.hpp"

namespace sebaris::server::clubs {

/// Such as `komet4273`, to be tried in turn. Each is likelier to be free than the one before.
std::vector<std::string> draw_login_names(Secrets& secrets);

/// Such as `buku4awan7roti2`. One of 2^29.
std::string draw_password(Secrets& secrets);

}  // namespace sebaris::server::clubs
