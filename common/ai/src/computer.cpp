#include "sebaris/ai/computer.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "editions/1/edition.hpp"
#include "editions/2/edition.hpp"
#include "master.hpp"
#include "openings/strategies.hpp"
#include "rungs.hpp"

namespace sebaris::ai {
namespace {

struct Edition {
    int number;
    /// Gives nothing for a variant that the edition does not know.
    std::optional<Action> (*choose_action)(Level, std::uint32_t seed, const Game&,
                                           const ShouldStop&);
};

/// One row for each folder of editions/, oldest first.
constexpr std::array all_editions{
    Edition{.number = 1, .choose_action = edition1::choose_action},
    Edition{.number = 2, .choose_action = edition2::choose_action},
};
static_assert(all_editions.back().number == current_edition);

const Edition* find_edition(int number) {
    for (const Edition& edition : all_editions) {
        if (edition.number == number) return &edition;
    }
    return nullptr;
}

/// What Easy, Normal and Expert spend on an action of an opening that their edition does not know.
constexpr std::array<std::uint64_t, 3> opening_nodes_of_levels{1, 2000, 20'000};

/// The action of a player whose moves `frozen_play` gives. An opening that came after the editions
/// is played by the live engine, with the network that every device has, and the rest of such a
/// game as if its opening had been free.
template <typename FrozenPlay>
std::optional<GameAction> play_any_opening(FrozenPlay frozen_play, std::uint64_t opening_nodes,
                                           std::uint32_t seed, const Game& game,
                                           const ShouldStop& should_stop) {
    const Variant& variant = game.variant();
    const bool is_known = edition1::knows({.opening = variant.opening});
    if (!is_known && game.due().in_opening()) {
        return opening_action(game, seed,
                              {.nodes = opening_nodes,
                               .parameters = parameters_for(Aim::play, nullptr),
                               .should_stop = should_stop});
    }

    const Variant free{.rule = variant.rule, .size = variant.size};
    const std::optional<Action> action =
        is_known ? frozen_play(game) : frozen_play(*Game::replay(free, game.moves()));
    if (!action) return std::nullopt;
    return std::visit([](auto each) { return GameAction(each); }, *action);
}

/// What `choose` gives, which is called with a `ShouldStop`, unless it is stopped.
template <typename Choose>
Result<GameAction, NoAction> unhurried(Choose choose, const ShouldStop& should_stop) {
    // A search that was cut short is not the level's own, even if the caller then changes its mind.
    bool was_stopped = false;
    const auto is_stopped = [&] {
        was_stopped = was_stopped || (should_stop && should_stop());
        return was_stopped;
    };
    if (is_stopped()) return NoAction::stopped;

    const auto action = choose(is_stopped);
    if (was_stopped) return NoAction::stopped;
    if (!action) return NoAction::unknown_variant;
    return *action;
}

}  // namespace

std::span<const int> editions() {
    static constexpr auto numbers = [] {
        std::array<int, all_editions.size()> all{};
        std::ranges::transform(all_editions, all.begin(), &Edition::number);
        return all;
    }();
    return numbers;
}

Result<GameAction, NoAction> next_action(const Computer& computer, const Game& game,
                                         const ShouldStop& should_stop) {
    const Edition* const edition = find_edition(computer.edition);
    if (edition == nullptr) return NoAction::unknown_edition;
    if (game.outcome()) return NoAction::game_over;

    if (computer.level == Level::master) return master_action(computer.seed, game, should_stop);

    const auto choose = [&](const ShouldStop& is_stopped) {
        const auto play = [&](const Game& known) {
            return edition->choose_action(computer.level, computer.seed, known, is_stopped);
        };
        const std::uint64_t nodes = opening_nodes_of_levels[static_cast<int>(computer.level)];
        return play_any_opening(play, nodes, computer.seed, game, is_stopped);
    };
    return unhurried(choose, should_stop);
}

Result<Action, NoAction> act(const Computer& computer, const Game& game,
                             const ShouldStop& should_stop) {
    const auto action = next_action(computer, game, should_stop);
    if (!action) return action.error();

    if (const auto* move = std::get_if<Move>(&*action)) return Action(*move);
    if (const auto* choice = std::get_if<Choice>(&*action)) return Action(*choice);
    return NoAction::unknown_variant;
}

Result<GameAction, NoAction> act_on_rung(int rung, std::uint32_t seed, const Game& game,
                                         const ShouldStop& should_stop) {
    if (!is_rung(rung)) return NoAction::unknown_edition;
    if (game.outcome()) return NoAction::game_over;

    const auto choose = [&](const ShouldStop& is_stopped) {
        const edition2::Habits& habits = rung_habits[rung - 1];
        const auto play = [&](const Game& known) {
            return act_by_habit(habits, seed, known, is_stopped);
        };
        return play_any_opening(play, habits.opening_nodes, seed, game, is_stopped);
    };
    return unhurried(choose, should_stop);
}

}  // namespace sebaris::ai
