// Frozen: see "Editions" in docs/engine.md.
#include "edition.hpp"

#include "../1/edition.hpp"
#include "habits.hpp"

namespace sebaris::ai::edition2 {
namespace {

constexpr Habits normal{.fours_seen = 2, .whim = 255, .early_sway = 100, .opening_nodes = 200};

constexpr Habits expert{.care_percent = 100,
                        .nodes = 900,
                        .sway = 130,
                        .finds_short_wins = true,
                        .early_sway = 500,
                        .opening_nodes = 20'000};

}  // namespace

std::optional<Action> choose_action(Level level, std::uint32_t seed, const Game& game,
                                    const ShouldStop& should_stop) {
    if (level == Level::normal) return act_by_habit(normal, seed, game, should_stop);
    if (level == Level::expert) return act_by_habit(expert, seed, game, should_stop);
    return edition1::choose_action(level, seed, game, should_stop);
}

}  // namespace sebaris::ai::edition2
