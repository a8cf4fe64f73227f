// An online game's chat: sending, showing and blocking.
#pragma once

#include "sebaris/cli/remote/visit.hpp"

#include "client.hpp"

namespace sebaris::cli {

/// The command that says `text` in a game, if it has a length that the server allows.
Attempt<protocol::command::Chat> chat_command(const protocol::AboutGame& game,
                                              const std::string& text);

/// The speaker comes first, in angle brackets, so that chat cannot pass for the client's own words.
Line chat_line(const protocol::event::Chat& chat);

/// Blocks a player for whoever is making this visit, be it an account or a guest.
Attempt<> block_player(Client& client, const Visit& visit, const std::string& name);

}  // namespace sebaris::cli
