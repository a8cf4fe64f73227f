// An online game as its events have left it.
#pragma once

#include <span>

#include "sebaris/domain/event.hpp"
#include "sebaris/rules/game.hpp"

namespace sebaris::domain {

enum class Status : std::uint8_t { waiting, playing, ended };
Names names_of(Status);

struct StandingOffer {
    Seat by = Seat::first;
    OfferKind kind = OfferKind::draw;
    Seq seq = 0;
    Instant made_at;

    friend bool operator==(const StandingOffer&, const StandingOffer&) = default;
};

struct ClosedOffer {
    StandingOffer offer;
    OfferEnd how = OfferEnd::declined;

    friend bool operator==(const ClosedOffer&, const ClosedOffer&) = default;
};

/// What keeps one player's offers of one kind from becoming a nuisance.
struct OfferHistory {
    int unaccepted = 0;
    bool declined_since_last_move = false;

    friend bool operator==(const OfferHistory&, const OfferHistory&) = default;
};

struct Side {
    std::optional<PlayerId> player;
    /// As of `Match::charged_until`.
    Millis time_left{};
    Millis last_lag{};
    Instant last_acted;
    std::array<OfferHistory, 3> offers{};
    Attendance attendance = Attendance::present;

    OfferHistory& history(OfferKind kind) { return offers.at(static_cast<std::size_t>(kind)); }
    const OfferHistory& history(OfferKind kind) const {
        return offers.at(static_cast<std::size_t>(kind));
    }

    friend bool operator==(const Side&, const Side&) = default;
};

struct Match {
    Seq seq = 0;
    Status status = Status::waiting;
    Terms terms;
    Origin origin;
    BySeat<Side> sides;
    std::optional<PlayerId> invited;
    std::optional<HostedComputer> computer;
    std::uint32_t house_seed = 0;
    WallTime created_at;
    int regulations = 1;
    /// The game of a link or a challenge, whose players need not be there when it begins. A slow
    /// game gives them days, and so does not ask.
    bool waits_for_both = false;
    int attendance_changes = 0;

    Game game;
    /// Two stones are down, and all that the opening first asks for. From then on clocks run, the
    /// game counts for ratings, and nobody may abort. A takeback does not undo that.
    bool under_way = false;
    /// The moves from this one on have earned an increment.
    std::size_t first_timed_ply = 0;
    /// The wait for the next action began here.
    Instant charged_until;
    int takebacks = 0;
    std::vector<StandingOffer> offers;
    /// The last offer that was accepted, declined or withdrawn, so that a repeat can be told.
    std::optional<StandingOffer> last_accepted;
    std::optional<StandingOffer> last_declined;
    std::optional<StandingOffer> last_withdrawn;
    /// For the players to be told of, until something else happens at the board.
    std::optional<ClosedOffer> closed_offer;

    std::optional<Ended> end;
    std::optional<GameId> rematch;

    std::optional<Seat> seat_of(PlayerId player) const;
    bool is_full() const { return sides.first.player && sides.second.player; }
    /// That of the hosted computer or of a house bot.
    std::optional<Seat> servers_seat() const;
    bool is_house_bot_to_act() const;
    /// Whether the server has to act for that seat, or to answer an offer.
    bool awaits_computer() const;
    /// Whether the game would wait for this player, should they be away.
    bool takes_attendance(Seat seat) const {
        return waits_for_both && status != Status::ended && !under_way && !game.has_acted(seat);
    }
    bool awaits(Seat seat) const {
        return sides[seat].attendance != Attendance::present && takes_attendance(seat);
    }
    bool awaits_someone() const { return awaits(Seat::first) || awaits(Seat::second); }
    const StandingOffer* offer(Seat by, OfferKind kind) const;

    friend bool operator==(const Match&, const Match&) = default;
};

/// The match after one more event. False, with the match unspecified, if the event cannot follow:
/// `decide` never makes such an event, so that means a damaged log.
[[nodiscard]] bool apply(Match& match, const Event& event);
[[nodiscard]] bool apply(Match& match, std::span<const Event> events);

/// The first event of the game that follows `match`: the same terms, with the seats swapped.
Created rematch_of(const Match& match, WallTime now);

}  // namespace sebaris::domain
