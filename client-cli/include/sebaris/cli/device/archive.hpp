// The games on this device: unfinished ones, wins that wait for a verdict, and the rest.
#pragma once

#include <functional>
#include <vector>

#include "sebaris/cli/device/home.hpp"
#include "sebaris/cli/device/local_game.hpp"

namespace sebaris::cli {

/// A game is one file, in `saved/`, `queue/` or `history/`. It is written to its next folder
/// before it leaves the last, so a crash can leave two copies but never none; the later one counts.
class Archive {
public:
    explicit Archive(Home home) : home_(std::move(home)) {}

    /// Writes the game to saved/, queue/ or history/, by its state.
    Attempt<> store(const LocalGame& local) const;

    /// The unfinished games that no client is playing, latest first.
    std::vector<LocalGame> saved() const;
    /// Every unfinished game, open in a client or not.
    std::vector<LocalGame> unfinished() const;
    /// The wins that wait for a verdict, oldest first.
    std::vector<LocalGame> queue() const;
    /// Every finished game, waiting or not, latest first.
    std::vector<LocalGame> finished() const;

    /// Changes a waiting win as it is on disk now. None if it has left the queue meanwhile.
    Attempt<std::optional<LocalGame>> amend(const std::string& id,
                                            const std::function<void(LocalGame&)>& change) const;
    /// Passes every game to `change`, and stores those that it alters.
    Attempt<> amend_all(const std::function<void(LocalGame&)>& change) const;

    /// Keeps other clients from a game until it is destroyed. None if one has it already.
    std::optional<Descriptor> reserve(const std::string& id) const;
    /// The unfinished game as it is on disk now.
    std::optional<LocalGame> reload(const std::string& id) const;

private:
    Path path_of(std::string_view shelf, const std::string& id) const;
    Path lock_of(const std::string& id) const;
    std::optional<LocalGame> read(std::string_view shelf, const std::string& id) const;
    std::vector<LocalGame> read_all(std::string_view shelf) const;
    Attempt<> shelve(const LocalGame& local) const;
    void sweep_locks() const;

    Home home_;
};

}  // namespace sebaris::cli
