// Reporting a player to the server's moderators.
#pragma once

#include "client.hpp"

namespace sebaris::cli {

/// Why the server would not take this as a report's text.
Attempt<> check_report(const std::string& text);
Attempt<> send_report(Console& console, const Api& api, const protocol::NewReport& report);

/// Asks what happened, and sends that.
Attempt<> report_player(Client& client, const std::string& name);

}  // namespace sebaris::cli
