// Keeps a player online while they are in the menus, so that challenges and turns reach them.
#pragma once

#include <set>

#include "sebaris/cli/remote/overview.hpp"
#include "sebaris/cli/remote/visit.hpp"

#include "client.hpp"
#include "screens/dialogs.hpp"

namespace sebaris::cli {

/// It connects only for an account, or for a guest who has played online before.
class Lookout {
public:
    explicit Lookout(Client& client) : client_(client) {}

    /// Does what is due without blocking, and tells of each new challenge.
    void listen();
    /// Keeps `overview` fresh. True if it, or the challenges, may have changed since the last call.
    bool has_news();
    /// The player may have moved in a game, or won points.
    void hurry();

    const Overview& overview() const;
    /// To answer each challenge, and to open each game in which it is the player's turn.
    std::vector<Entry> entries() const;

private:
    void follow_login();

    Client& client_;
    std::optional<std::string> token_;
    Instant checked_at_;
    /// Shared with the entries, which may outlast a change of login.
    std::shared_ptr<Visit> visit_;
    std::optional<Recurring<Overview>> overview_;
    std::set<std::string> challenges_;
    bool has_news_ = false;
};

}  // namespace sebaris::cli
