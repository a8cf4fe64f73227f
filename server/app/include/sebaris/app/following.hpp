// The games that one socket follows.
#pragma once

#include <list>

#include "sebaris/app/table.hpp"

namespace sebaris::app {

class Following {
public:
    explicit Following(Audience& audience) : audience_(audience) {}
    ~Following() { clear(); }

    Following(const Following&) = delete;
    Following& operator=(const Following&) = delete;

    bool has(const GameId& game) const;
    std::size_t size() const { return places_.size(); }

    /// Follows the game, and sends it as it stands.
    void add_with_state(const std::shared_ptr<Table>& table);

    /// Follows the game, and sends what came after `since` in `history`, which is its whole log.
    void add_since(const std::shared_ptr<Table>& table, const domain::Events& history,
                   domain::Seq since);

    void remove(const GameId& game);
    void clear();

    void set_muted(const GameId& game, bool muted);
    void set_player(PlayerId player);

private:
    struct Place {
        Place(std::shared_ptr<Table> followed, Follower as);
        ~Place();

        Place(const Place&) = delete;
        Place& operator=(const Place&) = delete;

        std::shared_ptr<Table> table;
        Follower follower;
    };

    void add(const std::shared_ptr<Table>& table);

    Audience& audience_;
    std::optional<PlayerId> player_;
    std::list<Place> places_;
};

}  // namespace sebaris::app
