// Where wins over the computer, the ledger of points, ratings and the leaderboards are kept.
#pragma once

#include <limits>
#include <variant>

#include "sebaris/app/task.hpp"
#include "sebaris/domain/points.hpp"
#include "sebaris/domain/rating.hpp"

namespace sebaris::app {

struct ClaimedWin {
    domain::ResultId id;
    domain::PlayerId player{};
    domain::Win win;
    /// Decides the month and the week in which it counts.
    domain::WallTime arrived_at;
};

struct Verdict {
    domain::ResultId id;
    domain::ResultStatus status = domain::ResultStatus::pending;
    /// 0 unless it is accepted.
    int points = 0;
    std::optional<domain::Rejection> reason;

    friend bool operator==(const Verdict&, const Verdict&) = default;
};

struct JudgedWin {
    ClaimedWin claim;
    Verdict verdict;
    /// Its place in the order of arrival, from 1.
    std::int64_t number = 0;
};

struct BestWin {
    Level level = Level::easy;
    int stones = 0;

    friend bool operator==(const BestWin&, const BestWin&) = default;
};

/// A player's accepted wins in one period.
struct Tally {
    std::int64_t points = 0;
    int easy = 0;
    int normal = 0;
    int expert = 0;
    /// The highest level beaten, in the fewest of the winner's stones.
    std::optional<BestWin> best;

    friend bool operator==(const Tally&, const Tally&) = default;
};

struct RuleRating {
    Rule rule = Rule::freestyle;
    domain::Rating rating;
};

struct Achievements {
    /// Of all time. Guests and bots have one too.
    Tally tally;
    /// On the all-time points board, if the player is on it.
    std::optional<std::int64_t> rank;
    /// For each rule with a rated game, in the order of `Rule`.
    std::vector<RuleRating> ratings;
};

struct PointsBoard {
    /// From `domain::period_at`.
    std::string period;
};

struct RatingBoard {
    Rule rule = Rule::freestyle;
};

/// A place in a board's order: the higher score first, and then whoever reached it first.
struct BoardPlace {
    std::int64_t score = 0;
    std::int64_t reached = 0;
    domain::PlayerId player{};
};

struct BoardQuery {
    std::variant<PointsBoard, RatingBoard> board;
    int limit = 0;
    /// From the top, from just after a place, or with a player in the middle of the page.
    std::variant<std::monostate, BoardPlace, domain::PlayerId> from;
};

struct BoardEntry {
    /// One more than the number of players with a higher score.
    std::int64_t rank = 0;
    std::string name;
    /// Points, or the rounded rating.
    std::int64_t score = 0;
    /// Of the board's period; on a rating board, of all time.
    Tally tally;
};

struct BoardPage {
    std::vector<BoardEntry> entries;
    /// The last entry's place, if more follow.
    std::optional<BoardPlace> next;
};

/// Guests, bots, deleted accounts, players with no points and provisional ratings are on no board.
class PointStore {
public:
    virtual ~PointStore() = default;

    /// Keeps the claim as pending. If the player already has a result with an equal `Win`, gives
    /// that one's verdict instead. Otherwise gives none if the player has `max_pending` pending, or
    /// the store holds as many as it will.
    virtual Task<std::optional<Verdict>> add_claim(ClaimedWin claim, int max_pending) = 0;

    /// The oldest pending claim that no live server is replaying, which is now leased to this one
    /// until `until`. A server that starts alone is not kept waiting by the leases of a dead one.
    /// A claim waits for an earlier one of the same game, so that the first to be sent is paid.
    /// With nothing to lease, it writes nothing.
    virtual Task<std::optional<ClaimedWin>> lease_claim(domain::Instant until) = 0;

    /// Judges a pending claim, and leaves any other alone. One that replayed is paid into the
    /// ledger and uses up its `domain::keys_of`, unless one of them is used, which makes it a
    /// duplicate.
    virtual Task<> settle_claim(domain::ResultId id, bool replayed) = 0;

    virtual Task<std::optional<Verdict>> find_verdict(domain::ResultId id) = 0;
    /// Those with a number above `after`, oldest first.
    virtual Task<std::vector<JudgedWin>> wins_of(domain::PlayerId player, std::int64_t after = 0,
                                                 int limit = std::numeric_limits<int>::max()) = 0;

    virtual Task<Achievements> achievements_of(domain::PlayerId player) = 0;
    /// Has no entries around a player who is not on the board.
    virtual Task<BoardPage> board_page(BoardQuery query) = 0;
};

}  // namespace sebaris::app
