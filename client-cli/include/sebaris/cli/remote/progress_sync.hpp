// Merges an account's progress on this device with the server's.
#pragma once

#include <stop_token>

#include "sebaris/cli/device/journal.hpp"
#include "sebaris/cli/remote/server_url.hpp"

namespace sebaris::cli {

/// Fetches the entries that are new, and sends those that the server lacks or has lost. Nothing is
/// ever erased. With a server that keeps no progress it does nothing.
Attempt<> share_progress(const Home& home, const ServerUrl& server, const Login& login,
                         const std::stop_token& stop = {});

}  // namespace sebaris::cli
