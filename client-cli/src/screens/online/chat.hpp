// An online game's chat: sending, showing and blocking.
#pragma once

#include <set>

#include "sebaris/cli/remote/visit.hpp"

#include "client.hpp"

namespace sebaris::cli {

/// The command that says `text` in a game, if it has a length that the server allows.
Attempt<protocol::command::Chat> chat_command(const protocol::AboutGame& game,
                                              const std::string& text);

/// Gives each line of one game's chat once, whether it comes live or in the server's log.
class ChatReader {
public:
    explicit ChatReader(std::string game) : game_(std::move(game)) {}

    Lines news_in(const Event& event);

private:
    std::string game_;
    /// The numbers of the latest lines.
    std::set<std::int64_t> seen_;
};

/// Blocks a player for whoever is making this visit, be it an account or a guest.
Attempt<> block_player(Client& client, const Visit& visit, const std::string& name);

}  // namespace sebaris::cli
