// A tournament, its entrants and its pairings, as they are stored.
#pragma once

#include "sebaris/clubs/events.hpp"
#include "sebaris/core/identity.hpp"
#include "sebaris/domain/event.hpp"
#include "sebaris/domain/terms.hpp"
#include "sebaris/protocol/tournaments.hpp"

namespace sebaris::server::tournaments {

using protocol::EntrantState;
using protocol::PairingResult;
using protocol::Status;
using Format = protocol::TournamentFormat;

enum class TournamentNumber : std::int64_t {};  // NOLINT(performance-enum-size)

SEBARIS_ENUM(EndReason, finished, organiser, too_few_players, repeat, second_bye, first_move,
             abandoned)
using protocol::names_of;

/// What its maker chose, and what a weekly series hands on.
struct Plan {
    std::string name;
    /// None once that account is deleted.
    std::optional<PlayerId> organiser;
    std::optional<clubs::ClubNumber> club;
    bool listed = true;
    bool whole_class = false;
    bool weekly = false;

    Format format = Format::swiss;
    std::optional<int> rounds;
    bool is_double = false;
    std::optional<int> minutes;
    std::optional<int> round_break_s;
    bool real_boards = false;
    domain::Terms terms;
    /// The oldest whose clients can play on those terms.
    int protocol = 1;
    std::optional<WallTime> starts_at;
};

struct Tournament : Plan {
    TournamentNumber number{};
    std::string id;
    std::int64_t version = 0;

    Status status = Status::waiting;
    int round = 0;
    /// When the next round is to be paired, or an arena ends.
    std::optional<Instant> due;
    /// Whether the next round is on real boards.
    bool next_on_real_boards = false;
    /// Since when. Until it is resumed, `due` is counted from here.
    std::optional<Instant> paused;
    std::optional<WallTime> ended_at;
    std::optional<EndReason> end_reason;
    std::optional<std::string> next_week;

    // The present names of the organiser and the club.
    std::optional<std::string> organiser_name;
    std::optional<protocol::TournamentClub> shown_club;

    bool is_arena() const { return format == Format::arena; }
    bool is_for_class() const { return shown_club && shown_club->class_; }
    bool is_running() const { return status == Status::playing && !paused; }
    bool is_due(Instant now) const { return is_running() && due && *due <= now; }
    bool has_rounds_left() const { return !rounds || round < *rounds; }
};

struct Entrant {
    int number = 0;
    /// None for one with no device, a deleted account, and a pupil who has left the class.
    std::optional<PlayerId> player;
    std::string name;
    /// The organiser typed the name, and enters the results.
    bool has_no_device = false;
    std::optional<int> rating;
    EntrantState state = EntrantState::active;
    /// False for one who left before the start.
    bool counted = true;
    bool bye_next = false;

    bool is_out() const {
        return state == EntrantState::withdrawn || state == EntrantState::removed;
    }
};

struct Pairing {
    int round = 0;
    int board = 0;
    /// Entrants' numbers. A bye has no second.
    int first = 0;
    std::optional<int> second;
    bool real_board = false;
    std::optional<GameId> game;
    std::optional<Instant> waits_until;
    std::optional<PairingResult> result;
    bool forfeit = false;
    bool by_organiser = false;

    bool is_in_play() const { return game && !result; }
};

/// One player stayed away, or both did. A resignation is a played game, however early it comes.
inline bool is_unplayed(const domain::Ended& end) {
    return end.reason == domain::EndReason::no_show || end.reason == domain::EndReason::aborted;
}

/// Rounds and games run on game time, which an outage stops. Only the start goes by the calendar.
struct Now {
    WallTime date;
    Instant instant;
};

/// A request about one tournament.
struct Asker {
    std::optional<Identity> identity;
    std::string tournament;
    Now now;
    /// The quota of unfinished tournaments that is in force.
    int most_unfinished = 0;
    int protocol = 1;

    /// With no login, an id that no account has.
    PlayerId player() const { return identity ? identity->account.id : nobody; }
    Role role() const { return identity ? identity->role() : Role::player; }
};

}  // namespace sebaris::server::tournaments
