// Games to read rather than to play.
#pragma once

#include "sebaris/app/leaderboards.hpp"
#include "sebaris/app/tables.hpp"

namespace sebaris::app {

struct GamePage {
    std::vector<GameSnapshot> games;
    std::optional<std::int64_t> next;
};

/// Where a page of an export begins.
struct ExportPlace {
    std::int64_t wins_after = 0;
    /// 0 once there are no more games.
    std::int64_t games_before = std::numeric_limits<std::int64_t>::max();
};

/// All that the server keeps about one player, with a page of their wins and games.
struct PersonalData {
    Profile profile;
    std::vector<TokenRecord> tokens;
    std::vector<std::string> blocks;
    std::vector<JudgedWin> wins;
    std::vector<GameSnapshot> games;
    std::optional<ExportPlace> next;
};

class Archive {
public:
    Archive(const Context& context, Tables& tables) : context_(context), tables_(tables) {}

    Answer<GameSnapshot> game(GameId id);

    /// Leaves out a damaged game, rather than failing the list.
    Task<std::vector<GameSnapshot>> games(std::vector<GameId> ids);

    Answer<GamePage> games_of(std::string name, std::optional<std::int64_t> before, int limit);

    Answer<PersonalData> export_data(Identity owner, ExportPlace from);

private:
    const Context& context_;
    Tables& tables_;
};

}  // namespace sebaris::app
