// What is shown with a game but is not in its log: names, ratings and an award.
#pragma once

#include "sebaris/core/units.hpp"
#include "sebaris/domain/points.hpp"

namespace sebaris::server::games {

struct SeatRating {
    /// As it was when the game began.
    int rating = 0;
    bool provisional = true;
    /// What the game changed, once it has ended and if it counted.
    std::optional<int> change;

    friend bool operator==(const SeatRating&, const SeatRating&) = default;
};

struct SeatCard {
    /// Today's name. An empty seat, the computer and a deleted account have none.
    std::optional<std::string> name;
    /// Only accounts have one, and only once the game has begun.
    std::optional<SeatRating> rating;
    /// Whoever has a name has one.
    std::optional<std::string> public_id;
    bool bot = false;
    bool pupil = false;

    friend bool operator==(const SeatCard&, const SeatCard&) = default;
};

struct GameCard {
    domain::BySeat<SeatCard> seats;
    std::optional<std::string> invited_name;
    std::optional<domain::Verdict> award;
    bool invited_is_pupil = false;

    bool has_pupil() const { return seats.first.pupil || seats.second.pupil || invited_is_pupil; }

    friend bool operator==(const GameCard&, const GameCard&) = default;
};

}  // namespace sebaris::server::games
