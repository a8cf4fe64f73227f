#include "sebaris/ai/computer.hpp"

#include <array>

#include "sebaris/ai/solver.hpp"

#include "casual.hpp"
#include "root.hpp"
#include "short_wins.hpp"
#include "swap2.hpp"

namespace sebaris::ai {
namespace {

constexpr std::uint64_t expert_nodes = 400;
constexpr std::size_t expert_table_bytes = std::size_t{64} << 10;
constexpr std::size_t master_table_bytes = std::size_t{16} << 20;
/// About a second. With a caller who keeps time, Master thinks until it is stopped.
constexpr std::uint64_t untimed_master_nodes = 2'000'000;

/// How far the seed may sway a choice. In the opening it sways more, so that games part early.
constexpr Score expert_whim = 12;
constexpr Score opening_whim = 50;
constexpr int opening_stones = 6;

std::uint64_t swap2_nodes(Level level) {
    switch (level) {
        case Level::easy: return 1;
        case Level::normal: return 200;
        case Level::expert: return 20'000;
        case Level::master: break;
    }
    return untimed_master_nodes / 2;
}

bool is_opening(const Position& position) {
    return position.stone_count() < opening_stones;
}

Cell expert_move(Position& position, Random& random, const ShouldStop& should_stop) {
    const ShortWin short_win = find_short_win(position, short_win_nodes, should_stop);
    if (short_win.move != no_cell) return short_win.move;

    Table table(expert_table_bytes);
    Search search(position, table, {});
    if (const auto win = immediate_win(search)) return win->move;

    search.allow(search.nodes() + expert_nodes, should_stop);
    const Score whim = is_opening(position) ? opening_whim : expert_whim;
    return deepen(search, {.whim = whim, .seed = random.next()}).move;
}

Cell master_move(Position& position, Random& random, const ShouldStop& should_stop) {
    Table table(master_table_bytes);
    Search search(position, table, {.tuning = full_strength});
    search.allow(should_stop ? unlimited_nodes : untimed_master_nodes, should_stop);

    const Score whim = is_opening(position) ? opening_whim : 0;
    return choose_move(search, {.whim = whim, .seed = random.next()}).move;
}

Action action_of(const Computer& computer, const Game& game, const ShouldStop& should_stop) {
    Position position(game);
    Random random(position.key() ^ Random(computer.seed).next());

    if (game.phase() != Phase::play) {
        return swap2_action(game, swap2_nodes(computer.level), random, should_stop);
    }

    switch (computer.level) {
        case Level::easy: return move_of(easy_move(position, random));
        case Level::normal: return move_of(normal_move(position, random));
        case Level::expert: return move_of(expert_move(position, random, should_stop));
        case Level::master: break;
    }
    return move_of(master_move(position, random, should_stop));
}

}  // namespace

std::span<const int> editions() {
    static constexpr std::array all{current_edition};
    return all;
}

Result<Action, NoAction> act(const Computer& computer, const Game& game,
                             const ShouldStop& should_stop) {
    if (computer.edition != current_edition) return NoAction::unknown_edition;
    if (game.outcome()) return NoAction::game_over;
    if (computer.level == Level::master || !should_stop)
        return action_of(computer, game, should_stop);

    // A search that was cut short is not the level's own, even if the caller then changes its mind.
    bool was_stopped = should_stop();
    if (was_stopped) return NoAction::stopped;

    const Action action =
        action_of(computer, game, [&] { return was_stopped = was_stopped || should_stop(); });
    if (was_stopped) return NoAction::stopped;
    return action;
}

}  // namespace sebaris::ai
