// Password hashing, kept off the I/O thread.
#pragma once

#include "sebaris/core/context.hpp"

namespace sebaris::server::accounts {

Answer<std::string> hash_password(Context& context, std::string password);

/// With no hash it takes as long, and is false.
Answer<bool> verify_password(Context& context, std::string password, std::string hash);

}  // namespace sebaris::server::accounts
