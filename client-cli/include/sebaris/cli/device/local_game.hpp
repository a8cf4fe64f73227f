// A game on this device, from its first stone to the server's verdict on it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sebaris/learn/progress.hpp"

namespace sebaris::cli {

/// An account. The same name on another server is someone else.
struct Owner {
    std::string server;
    std::string name;
    /// Outlasts a change of name. Release 0.1.0 stored none, and its servers send none.
    std::optional<std::string> id;

    friend bool operator==(const Owner&, const Owner&) = default;
};

struct Opponent {
    ai::Computer computer;
    Seat seat = Seat::second;
    /// A rung plays in place of the level, which is then Master: a release that knows no rungs can
    /// so finish the game, and claims no points for it.
    std::optional<int> rung;

    static Opponent of(learn::Rival rival, std::uint32_t seed, Seat seat = Seat::second);
    learn::Rival rival() const;
};

/// Whether the server accepted a win, and what it paid.
struct Verdict {
    /// `accepted`, `rejected` or `voided`.
    std::string status;
    int points = 0;
    std::optional<std::string> reason;
    /// The server's id for the result.
    std::optional<std::string> result;

    friend bool operator==(const Verdict&, const Verdict&) = default;
};

struct LocalGame {
    /// Sorts by when the game began.
    std::string id;
    /// When it last changed, in RFC 3339.
    std::string played_at;
    Game game;
    /// None when two people share the screen.
    std::optional<Opponent> opponent;
    /// None for a guest.
    std::optional<Owner> owner;
    bool used_undo = false;
    bool used_hint = false;
    std::optional<Seat> resigned;
    std::optional<Verdict> verdict;
    /// The accounts that were asked, and said that it is not theirs.
    std::vector<Owner> declined_by;
    /// Known only from the owner's progress. Its points are the affair of the device that played
    /// it.
    bool is_from_elsewhere = false;

    static LocalGame begin(Variant variant, std::optional<Opponent> opponent);

    bool is_over() const { return resigned || game.outcome(); }
    bool is_computers_turn() const;
    /// No person has acted yet, so it belongs to whoever does.
    bool is_untouched() const;
    std::optional<Color> winner() const;
    /// The API's word for how it ended. Empty while it goes on.
    std::string_view reason() const;

    /// The person's colour against the computer.
    std::optional<Color> player_color() const;
    /// What a win would earn.
    int stake() const;
    /// The verdict's points, or until then what the win should earn.
    int points() const;
    bool awaits_verdict() const { return !verdict && points() > 0; }
    bool is_accepted() const { return verdict && verdict->status == "accepted"; }

    /// A win that earned points is final.
    bool can_undo() const;
    /// Takes back a person's last action, and the computer's since.
    void undo();
    /// For the person against the computer, or else for the player who must act.
    void resign();
};

learn::Moment this_moment();
/// In RFC 3339.
std::string timestamp(learn::Moment at = this_moment());
/// Reads what `timestamp` wrote. Any other text is the epoch.
learn::Moment moment_of(const std::string& text);

/// 32 bits from the system's source of randomness.
std::uint32_t random_number();

}  // namespace sebaris::cli
