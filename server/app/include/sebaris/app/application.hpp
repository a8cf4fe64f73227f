// One server's use cases, joined up.
#pragma once

#include "sebaris/app/accounts.hpp"
#include "sebaris/app/admin.hpp"
#include "sebaris/app/chat.hpp"
#include "sebaris/app/lobby.hpp"
#include "sebaris/app/presence.hpp"
#include "sebaris/app/referee.hpp"
#include "sebaris/app/results.hpp"

namespace sebaris::app {

/// Must outlive its visitors and its background tasks.
struct Application {
    explicit Application(const Context& given) : context(given) {}

    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;

    /// Begins the work that the server does unasked, until `Background::stop`.
    void start();
    Task<> prune() const;

    const Context context;

    Tables tables{context};
    Logins logins{context};
    Accounts accounts{context, tables};
    Admin admin{context, accounts};
    Host host{context, tables};
    Seeks seeks{context, host};
    Presence presence{context, seeks};
    Chat chat{context, tables};
    Referee referee{context, tables};
    Archive archive{context, tables};
    Lobby lobby{context, archive};
    Results results{context};
    Leaderboards leaderboards{context};
};

}  // namespace sebaris::app
