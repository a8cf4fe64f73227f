// Keeps a player online while they are in the menus, so that challenges and games reach them.
#pragma once

#include <set>

#include "sebaris/cli/remote/overview.hpp"
#include "sebaris/cli/remote/visit.hpp"

#include "client.hpp"
#include "screens/dialogs.hpp"

namespace sebaris::cli {

/// While it lives, every page that waits for the player tells of each new challenge, and gives way
/// to a tournament's game. It connects only for an account, or for a guest who has played online
/// before.
class Lookout {
public:
    /// Where the player is told to answer a challenge.
    enum class Answered : std::uint8_t { in_main_menu, by_command };

    /// The client's screens must be open.
    Lookout(Client& client, Answered answered);

    /// True if `overview`, or the challenges, may have changed since the last call.
    bool has_news();
    /// The player may have moved in a game, or won points.
    void hurry();

    const Overview& overview() const;
    /// To answer each challenge, and to open each game in which it is the player's turn.
    std::vector<Entry> entries() const;

private:
    void follow_login();
    /// Does what is due without blocking.
    void listen();
    void lead_to_tournament_game();

    Client& client_;
    Answered answered_;
    std::optional<std::string> token_;
    Instant checked_at_;
    /// Shared with the entries, which may outlast a change of login.
    std::shared_ptr<Visit> visit_;
    std::optional<Recurring<Overview>> overview_;
    std::set<std::string> challenges_;
    bool has_news_ = false;
    Console::Watching watching_;
};

/// For a command that scripts use too, which must not be called away. Null for those.
std::unique_ptr<Lookout> lookout_for_person(Client& client);

}  // namespace sebaris::cli
