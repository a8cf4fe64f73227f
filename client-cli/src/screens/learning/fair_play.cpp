#include "screens/learning/fair_play.hpp"

#include "sebaris/cli/phrases/learning.hpp"
#include "sebaris/learn/fair_play.hpp"

namespace sebaris::cli {
namespace {

bool has_stakes(const protocol::GameState& state) {
    return state.rated || state.tournament ||
           (state.computer && earns_points(state.computer->level, state.rule, state.opening));
}

}  // namespace

Attempt<> check_fair_play(Client& client, const Game& game, const std::string& forfeited) {
    // No other board is played for anything, so the server need not be asked.
    if (game.variant().size != BoardSize()) return Done{};

    for (const LocalGame& local : client.archive().unfinished()) {
        if (local.id != forfeited && local.stake() > 0 &&
            learn::would_help_with(local.game.moves(), game.board())) {
            return Failure{phrase::points_at_stake()};
        }
    }
    for (const protocol::GameState& state : client.online_games_in_play()) {
        if (has_stakes(state) && learn::would_help_with(state.moves, game.board())) {
            return Failure{phrase::online_game_at_stake(client.server().link_to(state.game))};
        }
    }
    return Done{};
}

}  // namespace sebaris::cli
