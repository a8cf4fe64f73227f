// Seeks in SQL. Only one for a slow game outlives its owner's sockets.
#pragma once

#include <map>
#include <set>

#include "sebaris/accounts/sql/command_keys.hpp"
#include "sebaris/accounts/ties.hpp"
#include "sebaris/domain/pairing.hpp"

namespace sebaris::server::lobby::sql {

struct ListedSeek {
    domain::Seek seek;
    std::string name;
    bool guest = false;
    bool bot = false;
    bool provisional = true;
    bool pupil = false;
};

/// Gives the id of the seek that now stands for the request: the first answer to a known `key`,
/// else the player's open seek on the same terms, else this one. Gives none if that would be more
/// than `max_seeks` for the player, whose slow seeks are counted apart from the others.
std::optional<domain::SeekId> add_seek(Connection& db, const domain::Seek& seek,
                                       const std::optional<accounts::sql::CommandKey>& key,
                                       int max_seeks);

/// Removes the player's seeks with the given id or terms, or else all but the slow ones. Their keys
/// are forgotten, so that the same command seeks again. Gives whether there were any, and with none
/// writes nothing.
bool withdraw_seeks(Connection& db, PlayerId player, const std::optional<domain::SeekId>& id,
                    const std::optional<domain::Terms>& terms);

/// Removes the seeks that a game answers, which keep their keys. Unless the game is slow, it also
/// withdraws those of its players that are not. The players must be held. If one of `seeks` is
/// gone, gives false and removes none.
bool take_seeks(Connection& db, std::span<const domain::SeekId> seeks,
                domain::BySeat<PlayerId> players);

/// Up to `limit`, oldest first, and none that is confined or a pupil's. If there are more,
/// addresses take turns and so do the players at each, newest seek first, so that nobody can crowd
/// out the rest.
std::vector<ListedSeek> open_seeks(Connection& db, int limit, Instant now);
/// Those of the circle's pupils and teachers, oldest first.
std::vector<ListedSeek> seeks_in_circle(Connection& db, accounts::CircleId circle, int limit,
                                        Instant now);
std::optional<ListedSeek> find_seek(Connection& db, const domain::SeekId& id);

/// Oldest first.
std::vector<ListedSeek> own_seeks(Connection& db, PlayerId player);
/// Withdraws some of the slow seeks that were made before `made_by`. Gives whether there were any.
bool expire_slow_seeks(Connection& db, Instant made_by);

struct Candidates {
    /// As `open_seeks` chooses and orders them, with pupils' and those that are confined.
    std::vector<domain::Seek> seeks;
    /// Each two seekers of whom the first has blocked the second.
    std::set<std::pair<PlayerId, PlayerId>> blocks;
    /// Of the seekers who are pupils or in a circle.
    std::map<PlayerId, accounts::Ties> ties;

    bool are_kept_apart(PlayerId one, PlayerId other) const;
};

/// In a few statements however many seeks there are, and two more for each address that spoils.
Candidates candidates_for_pairing(Connection& db, int limit, Instant now);

void add_hooks(Hooks& hooks);

}  // namespace sebaris::server::lobby::sql
