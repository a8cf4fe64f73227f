// What the menus and the lobby show of a server besides what its socket tells.
#pragma once

#include "sebaris/cli/remote/api.hpp"
#include "sebaris/cli/remote/online_game.hpp"

namespace sebaris::cli {

/// A part that the server lacks, or that could not be fetched, is empty.
struct Overview {
    std::optional<protocol::Profile> me;
    /// The player's games in play.
    std::vector<protocol::GameState> games;
    /// The player's seeks for slow games, which stand while they are away.
    std::vector<protocol::LobbySeek> slow_seeks;
    /// Everyone who is online, the player too.
    std::optional<std::vector<protocol::OnlinePlayer>> players;
    /// The host's.
    std::string announcement;

    bool is_own_turn(const protocol::GameState& game) const;
    /// The others who could be challenged now.
    std::vector<protocol::OnlinePlayer> free_players() const;
    /// The house bot nearest to the player's rating, or while that is provisional to `strength`.
    std::optional<protocol::OnlinePlayer> bot_to_suit(int strength) const;
};

/// Fetches just `me`, `games` and `announcement`.
Overview fetch_own_overview(const ServerUrl& server, const std::optional<Login>& login,
                            const std::stop_token& stop);
/// The players' ratings are those under `rule`.
Overview fetch_overview(const ServerUrl& server, const std::optional<Login>& login, Rule rule,
                        const std::stop_token& stop);

}  // namespace sebaris::cli
