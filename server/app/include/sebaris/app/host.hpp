// Seats players: invitations, challenges and games against the computer.
#pragma once

#include "sebaris/app/tables.hpp"

namespace sebaris::app {

struct GameRequest {
    domain::Terms terms;
    /// The asker's, or none to draw lots.
    std::optional<Color> color;
    /// Anyone with the link, the computer at a level, or the player of this name.
    std::variant<std::monostate, Level, std::string> opponent;
    std::optional<std::string> key;
};

class Host {
public:
    Host(const Context& context, Tables& tables) : context_(context), tables_(tables) {}

    Answer<GameId> create(Account creator, GameRequest request);
    Answer<> join(Account player, GameId game);

    /// Why the player may not begin another game on these terms, if they may not.
    Task<std::optional<Refusal>> objection_to(Account player, domain::Terms terms);

    /// Why the player may not ask for, or agree to, a rematch of this game, if they may not.
    Task<std::optional<Refusal>> objection_to_rematch(Account player, const Table& table);

    /// Whether either has blocked the other.
    Task<bool> kept_apart(PlayerId one, PlayerId other);

    /// Stores a new game and tells those whom it concerns. None if one of `seeks` has gone.
    Task<std::optional<GameId>> open_game(domain::Created created, std::optional<CommandKey> key,
                                          std::vector<domain::SeekId> seeks);

private:
    Task<bool> plays_a_later_game(PlayerId player, GameId game);
    Answer<domain::Created> plan(const Account& creator, const GameRequest& request);
    Answer<PlayerId> find_challenged(const Account& challenger, std::string name, bool rated);

    const Context& context_;
    Tables& tables_;
};

}  // namespace sebaris::app
