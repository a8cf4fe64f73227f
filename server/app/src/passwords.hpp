// Password hashing, kept off the I/O thread.
#pragma once

#include "sebaris/app/context.hpp"

namespace sebaris::app {

Answer<std::string> hash_password(const Context& context, std::string password);

/// With no hash it takes as long, and is false.
Answer<bool> verify_password(const Context& context, std::string password, std::string hash);

}  // namespace sebaris::app
