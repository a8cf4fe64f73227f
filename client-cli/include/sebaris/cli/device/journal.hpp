// One player's progress on this device: the entries that `learn::Progress` reads.
#pragma once

#include <span>

#include "sebaris/cli/device/ownership.hpp"

namespace sebaris::cli {

/// What a journal's file holds.
struct JournalFile {
    /// In the order in which this device learnt of them.
    std::vector<std::string> entries;
    /// Those of the entries that have not been read back from the server.
    std::set<std::string> unsent;
    /// How far the server's entries have been read.
    std::optional<std::string> cursor;
    /// The accounts that said that the guest's entries, as they are now, are not theirs.
    std::vector<Owner> declined_by;

    /// Gives how many were new.
    std::size_t add(std::span<const std::string> more);
};

/// Each account has its own, and so has the guest. Entries pass from one to another only by `take`.
class Journal {
public:
    /// With no login it is the guest's.
    Journal(Home home, std::optional<Login> login)
        : home_(std::move(home)), login_(std::move(login)) {}

    JournalFile read() const;
    Attempt<> change(const std::function<void(JournalFile&)>& change) const;
    /// Gives how many were new.
    Attempt<std::size_t> add(std::span<const std::string> entries) const;
    /// Moves another's entries into this one.
    Attempt<> take(const Journal& other) const;
    /// Takes in the progress that release 0.1.0 kept for the whole device, unless someone has.
    Attempt<> carry_in_released() const;

    /// The entries for the player's games against the computer that have ended on this device.
    std::vector<std::string> game_entries() const;
    learn::Progress progress() const;
    /// The games that have ended on this device, and the player's from others, latest first.
    std::vector<LocalGame> history() const;

private:
    Path path() const;

    Home home_;
    std::optional<Login> login_;
};

}  // namespace sebaris::cli
