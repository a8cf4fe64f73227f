// Where seeks, presence and the keys of repeatable commands are kept.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sebaris/app/task.hpp"
#include "sebaris/domain/pairing.hpp"

namespace sebaris::app {

/// A client's name for one `create`, `seek` or `chat`, so that a repeat gets the first answer.
struct CommandKey {
    domain::PlayerId player{};
    std::string key;
    /// The id of what the command made, if anything.
    std::string answer;
    domain::WallTime used_at;
};

struct ListedSeek {
    domain::Seek seek;
    std::string name;
    bool guest = false;
    bool bot = false;
    bool provisional = true;
    /// Those who have blocked the seeker.
    std::vector<domain::PlayerId> blockers;
};

/// Seeks and presence do not outlive the server whose sockets they stand for.
class LobbyStore {
public:
    virtual ~LobbyStore() = default;

    /// Gives the id of the seek that now stands for the request: the first answer to a known
    /// `key`, else the player's open seek on the same terms, else this one. Gives none if that
    /// would be more than `max_seeks` for the player.
    virtual Task<std::optional<domain::SeekId>> add_seek(domain::Seek seek,
                                                         std::optional<CommandKey> key,
                                                         int max_seeks) = 0;

    /// Removes the player's seeks: all, or those with the given id or terms. Their keys are
    /// forgotten, so that the same command seeks again; only a seek that was paired keeps its key.
    /// Gives whether there were any, and with none it writes nothing.
    virtual Task<bool> withdraw_seeks(domain::PlayerId player, std::optional<domain::SeekId> id,
                                      std::optional<domain::Terms> terms) = 0;

    /// The newest `limit`, so that idle seeks cannot crowd out fresh ones; the oldest of them
    /// first.
    virtual Task<std::vector<ListedSeek>> open_seeks(int limit) = 0;
    virtual Task<std::optional<ListedSeek>> find_seek(domain::SeekId id) = 0;

    /// The first answer to a key, if it is known.
    virtual Task<std::optional<std::string>> find_key(domain::PlayerId player, std::string key) = 0;
    /// Remembers a key. False if it was known.
    virtual Task<bool> use_key(CommandKey key) = 0;

    /// Says whether the player has a socket on this server. Calls take effect in the order made.
    virtual Task<> set_connected(domain::PlayerId player, bool connected) = 0;
    /// None while the player has a socket on any server. For a player who has not been seen lately,
    /// some instant long past, but never one before game time last resumed.
    virtual Task<std::optional<domain::Instant>> away_since(domain::PlayerId player) = 0;
};

}  // namespace sebaris::app
