// The games that one socket follows.
#pragma once

#include <list>

#include "sebaris/games/live_game.hpp"

namespace sebaris::server::games {

class Following {
public:
    Following(Audience& audience, const std::optional<Identity>& identity)
        : audience_(audience), identity_(identity) {}
    ~Following() { clear(); }

    Following(const Following&) = delete;
    Following& operator=(const Following&) = delete;

    bool has(const GameId& game) const;
    std::size_t size() const { return places_.size(); }

    /// Follows the game, and sends it as it stands.
    void add_with_state(const std::shared_ptr<LiveGame>& live);

    /// Follows the game, and sends what came after `since` in `history`, which is its whole log.
    void add_since(const std::shared_ptr<LiveGame>& live, const domain::Events& history,
                   domain::Seq since);

    void remove(const GameId& game);
    void clear();

    void set_muted(const GameId& game, bool muted);
    /// For when the socket may see more or less than before.
    void vet();

private:
    struct Place {
        Place(std::shared_ptr<LiveGame> followed, Follower as);
        ~Place();

        Place(const Place&) = delete;
        Place& operator=(const Place&) = delete;

        std::shared_ptr<LiveGame> live;
        Follower follower;
    };

    void add(const std::shared_ptr<LiveGame>& live);

    Audience& audience_;
    const std::optional<Identity>& identity_;
    std::list<Place> places_;
};

}  // namespace sebaris::server::games
