#include "master.hpp"

#include "sebaris/ai/solver.hpp"

#include "openings/strategies.hpp"
#include "search/root.hpp"

namespace sebaris::ai {
namespace {

constexpr std::size_t master_table_bytes = std::size_t{16} << 20;
/// About a second. With a caller who keeps time, Master thinks until it is stopped.
constexpr std::uint64_t untimed_nodes = 2'000'000;
constexpr std::uint64_t opening_nodes = untimed_nodes / 2;

/// While there are few stones the seed sways each score by up to this, so that games part early.
constexpr Score early_noise = 50;
constexpr int early_stones = 6;

Move master_move(Position& position, Random& random, const ShouldStop& should_stop) {
    TranspositionTable table(master_table_bytes);
    Search search(position, table, parameters_for(Aim::play));
    search.allow(should_stop ? unlimited_nodes : untimed_nodes, should_stop);

    const Score noise = position.stone_count() < early_stones ? early_noise : 0;
    return move_of(choose_move(search, {.noise = noise, .seed = random.next()}).move);
}

}  // namespace

GameAction master_action(std::uint32_t seed, const Game& game, const ShouldStop& should_stop) {
    if (game.due().in_opening()) {
        return opening_action(game, seed,
                              {.nodes = opening_nodes,
                               .parameters = parameters_for(Aim::play),
                               .should_stop = should_stop});
    }

    Position position(game);
    Random random(position.key() ^ Random(seed).next());
    return master_move(position, random, should_stop);
}

}  // namespace sebaris::ai
