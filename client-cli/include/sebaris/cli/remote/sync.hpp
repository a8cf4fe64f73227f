// Takes waiting wins to the server, files its verdicts, and sends again the wins that it has lost.
#pragma once

#include <stop_token>

#include "sebaris/cli/device/ownership.hpp"
#include "sebaris/cli/remote/api.hpp"

namespace sebaris::cli {

struct SyncReport {
    /// How many accepted wins the server turned out to lack, as after a restore.
    std::size_t lost = 0;
    /// The wins that got a verdict.
    std::vector<LocalGame> settled;
    /// How many stay in the queue, and why.
    std::size_t kept = 0;
    std::optional<Failure> failure;
};

/// Which accepted wins the server is asked about.
enum class Recheck : std::uint8_t {
    latest,  ///< The rest follow if it lacks that one, or counts fewer points than this device.
    all,
};

/// The login with its player's id and present name, which are stored too.
Attempt<Login> identify(const Home& home, const ServerUrl& server, const Login& login);

/// Sends the account's wins and waits for their verdicts. Nothing else takes one out of the queue.
SyncReport send_wins(const Home& home, const ServerUrl& server, const Login& login, Recheck recheck,
                     const std::stop_token& stop = {});

/// Whether the server says that it has no record of a win that it once accepted.
bool has_lost(const Api& api, const LocalGame& win);

}  // namespace sebaris::cli
