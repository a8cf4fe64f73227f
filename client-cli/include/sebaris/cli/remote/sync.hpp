// Takes waiting wins to the server, and files its verdicts.
#pragma once

#include <future>
#include <thread>

#include "sebaris/cli/device/archive.hpp"
#include "sebaris/cli/remote/server_url.hpp"

namespace sebaris::cli {

struct SyncReport {
    /// The wins that got a verdict.
    std::vector<LocalGame> settled;
    /// How many stay in the queue, and why.
    std::size_t kept = 0;
    std::optional<Failure> failure;
};

/// The waiting wins of an account, or with none the guest's.
std::vector<LocalGame> wins_of(const Archive& archive, const std::optional<Owner>& owner);

/// Gives the guest's waiting wins to an account. This is on disk before any is sent, so that a
/// lost answer cannot leave one to be claimed by someone else as well.
Attempt<> adopt_guest_wins(const Archive& archive, const Owner& owner);

/// Makes a deleted account's waiting wins the guest's.
Attempt<> release_wins(const Archive& archive, const Owner& owner);

/// Gives the account the wins that wait for its name at the address that its server had before.
Attempt<> follow_moved_server(const Archive& archive, const Owner& owner, const ServerUrl& before);

/// Sends the account's wins and waits for their verdicts. Nothing else takes one out of the queue.
SyncReport send_wins(const Archive& archive, const ServerUrl& server, const Login& login,
                     const std::stop_token& stop = {});

/// `send_wins` in the background. Destroying it gives up, which loses nothing.
class BackgroundSync {
public:
    BackgroundSync(Home home, const ServerUrl& server, const Login& login);

    /// Gives the report once, if it is ready within `wait`.
    std::optional<SyncReport> take(std::chrono::milliseconds wait);

private:
    std::future<SyncReport> report_;
    std::jthread thread_;
};

}  // namespace sebaris::cli
