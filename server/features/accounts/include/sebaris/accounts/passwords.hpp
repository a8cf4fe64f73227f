// Password hashing, kept off the I/O thread.
#pragma once

#include "sebaris/core/api/call.hpp"

namespace sebaris::server::accounts {

Answer<std::string> hash_password(Context& context, std::string password);

/// With no hash it takes as long, and is false.
Answer<bool> verify_password(Context& context, std::string password, std::string hash);

/// Asks the caller for their password again, within the limit on guesses. Refuses a guest and a
/// personal token.
Answer<> confirm_password(Call& call, std::string password);

}  // namespace sebaris::server::accounts
