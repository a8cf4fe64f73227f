// Frozen: see "Editions" in docs/engine.md.
#include "edition.hpp"

#include <algorithm>
#include <array>

#include "rules_of_thumb.hpp"
#include "search/root.hpp"
#include "short_wins.hpp"
#include "swap2.hpp"

namespace sebaris::ai::edition1 {
namespace {

// The rest of the edition tells these apart by name, and would mistake any other for one of them.
constexpr std::array known_rules{Rule::freestyle, Rule::standard, Rule::renju};
constexpr std::array known_openings{Opening::free, Opening::swap2};

constexpr std::uint64_t expert_nodes = 400;
constexpr std::size_t expert_table_buckets = 1024;

/// How far the seed may sway a score. With few stones it sways more, so that games part early.
constexpr Score expert_noise = 12;
constexpr Score early_noise = 50;
constexpr int early_stones = 6;

Cell expert_move(Position& position, Random& random, const ShouldStop& should_stop) {
    const ShortWin short_win = find_short_win(position, short_win_nodes, should_stop);
    if (short_win.move != no_cell) return short_win.move;

    Search search(position, expert_table_buckets);
    if (const auto win = immediate_win(search)) return win->move;

    search.allow(search.nodes() + expert_nodes, should_stop);
    const Score noise = position.stone_count() < early_stones ? early_noise : expert_noise;
    return deepen(search, {.noise = noise, .seed = random.next()}).move;
}

}  // namespace

bool knows(const Variant& variant) {
    return std::ranges::count(known_rules, variant.rule) > 0 &&
           std::ranges::count(known_openings, variant.opening) > 0 &&
           variant.size.lines() <= largest_board;
}

std::optional<Action> choose_action(Level level, std::uint32_t seed, const Game& game,
                                    const ShouldStop& should_stop) {
    if (!knows(game.variant())) return std::nullopt;

    Position position(game);
    Random random(position.key() ^ Random(seed).next());

    if (game.phase() != Phase::play) {
        const auto search_for = [&](std::uint64_t nodes) {
            return swap2_action(game, nodes, random, should_stop);
        };
        if (level == Level::easy) return search_for(1);
        if (level == Level::normal) return search_for(200);
        if (level == Level::expert) return search_for(20'000);
        return std::nullopt;
    }

    if (level == Level::easy) return move_of(easy_move(position, random));
    if (level == Level::normal) return move_of(normal_move(position, random));
    if (level == Level::expert) return move_of(expert_move(position, random, should_stop));
    return std::nullopt;
}

}  // namespace sebaris::ai::edition1
