// An online game in words and on the page, from one viewer's side.
#pragma once

#include "sebaris/cli/remote/online_game.hpp"

#include "console/console.hpp"

namespace sebaris::cli {

struct Viewer {
    /// None for a spectator.
    std::optional<Color> color;
    /// Since when nothing could be heard of the game. None while connected.
    std::optional<OnlineGame::Instant> cut_off_at;
    bool is_muted = false;
    /// When to go back to the standings. Set once the player's own game in a tournament ends.
    std::optional<OnlineGame::Instant> leaves_at;
    /// The points of the player's proposal so far.
    std::vector<Point> draft;
    /// The invitation to pass on, while the game waits for an opponent.
    std::string link;
};

Page page_of(const OnlineGame& game, const Viewer& viewer, OnlineGame::Instant now);

/// The latest offer that the opponent of `mine` has standing.
std::optional<protocol::StandingOffer> offer_to(const OnlineGame& game, std::optional<Color> mine);

/// A game can be reviewed once it has ended, unless one's own offer could start a rematch unseen.
bool can_review(const OnlineGame& game, std::optional<Color> mine);

/// Says what happened between two moments of a game.
void announce_changes(Console& console, const OnlineGame& before, const OnlineGame& after,
                      const Viewer& viewer);

}  // namespace sebaris::cli
