// Games to read rather than to play.
#pragma once

#include "sebaris/app/leaderboards.hpp"
#include "sebaris/app/tables.hpp"

namespace sebaris::app {

struct GamePage {
    std::vector<GameSnapshot> games;
    std::optional<std::int64_t> next;
};

/// All that the server keeps about one player.
struct PersonalData {
    Profile profile;
    std::vector<TokenRecord> tokens;
    std::vector<std::string> blocks;
    std::vector<JudgedWin> wins;
    std::vector<GameSnapshot> games;
};

class Archive {
public:
    Archive(const Context& context, Tables& tables) : context_(context), tables_(tables) {}

    Answer<GameSnapshot> game(GameId id);

    /// Leaves out a damaged game, rather than failing the list.
    Task<std::vector<GameSnapshot>> games(std::vector<GameId> ids);

    Answer<GamePage> games_of(std::string name, std::optional<std::int64_t> before, int limit);

    Answer<PersonalData> export_data(Identity owner);

private:
    const Context& context_;
    Tables& tables_;
};

}  // namespace sebaris::app
