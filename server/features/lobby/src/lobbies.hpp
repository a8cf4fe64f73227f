// The lists of open seeks and games in progress: the public one, and one for each circle.
#pragma once

#include <map>

#include "sebaris/accounts/ties.hpp"
#include "sebaris/core/context.hpp"
#include "sebaris/games/audience.hpp"
#include "sebaris/lobby/sql.hpp"
#include "sebaris/protocol/lobby.hpp"

namespace sebaris::server::lobby {

struct Snapshot {
    std::vector<sql::ListedSeek> seeks;
    std::vector<games::GameSnapshot> games;
};

/// All that decides what a client's lobby shows, so those with equal outlooks can share one.
struct Outlook {
    int protocol = 0;
    /// A pupil has no part in the public lobby.
    bool pupil = false;
    std::vector<accounts::CircleId> circles;

    friend auto operator<=>(const Outlook&, const Outlook&) = default;
};

struct Lobbies {
    /// It has nothing of any pupil's.
    Snapshot of_public;
    std::map<accounts::CircleId, Snapshot> of_circles;
    /// Those for whom the circles were read. To anyone else there is just the public lobby.
    std::map<PlayerId, accounts::Ties> insiders;

    Outlook outlook_of(std::optional<PlayerId> insider, int protocol) const;
};

/// The player, if they are a pupil or ask as a teacher. Nobody else's ties need be read.
std::optional<PlayerId> as_insider(const std::optional<Identity>& identity);

Task<Lobbies> read_lobbies(Context& context, std::vector<PlayerId> insiders);

/// Less what a client of the outlook's protocol could not read.
protocol::Lobby describe(Context& context, const Lobbies& lobbies, const Outlook& outlook);
protocol::LobbySeek describe_seek(const sql::ListedSeek& listed);

}  // namespace sebaris::server::lobby
