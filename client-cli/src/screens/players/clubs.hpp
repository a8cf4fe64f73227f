// The player's clubs and classes: listing them, joining one, and reaching their boards.
#pragma once

#include "client.hpp"
#include "screens/dialogs.hpp"

namespace sebaris::cli {

Attempt<protocol::Clubs> own_clubs(const Client& client);
/// By its id, or by its name in either case. With none, the player's only one.
Attempt<protocol::Club> own_club(const Client& client, const std::optional<std::string>& which);

/// `text` is a code, or a link that ends in one.
Attempt<> join_club(Client& client, const std::string& text);

std::string label(const protocol::Club& club);
Menu club_menu(Client& client);

}  // namespace sebaris::cli
