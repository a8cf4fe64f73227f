#include "sebaris/ai/computer.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "editions/1/edition.hpp"
#include "editions/2/edition.hpp"
#include "master.hpp"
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

Result<Action, NoAction> or_unknown_variant(const std::optional<Action>& action) {
    if (!action) return NoAction::unknown_variant;
    return *action;
}

/// What `choose` gives, which is called with a `ShouldStop`, unless it is stopped.
template <typename Choose>
Result<Action, NoAction> unhurried(Choose choose, const ShouldStop& should_stop) {
    // A search that was cut short is not the level's own, even if the caller then changes its mind.
    bool was_stopped = false;
    const auto is_stopped = [&] {
        was_stopped = was_stopped || (should_stop && should_stop());
        return was_stopped;
    };
    if (is_stopped()) return NoAction::stopped;

    const auto action = choose(is_stopped);
    if (was_stopped) return NoAction::stopped;
    return or_unknown_variant(action);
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

Result<Action, NoAction> act(const Computer& computer, const Game& game,
                             const ShouldStop& should_stop) {
    const Edition* const edition = find_edition(computer.edition);
    if (edition == nullptr) return NoAction::unknown_edition;
    if (game.outcome()) return NoAction::game_over;

    if (computer.level == Level::master) {
        return or_unknown_variant(master_action(computer.seed, game, should_stop));
    }
    const auto choose = [&](const ShouldStop& is_stopped) {
        return edition->choose_action(computer.level, computer.seed, game, is_stopped);
    };
    return unhurried(choose, should_stop);
}

Result<Action, NoAction> act_on_rung(int rung, std::uint32_t seed, const Game& game,
                                     const ShouldStop& should_stop) {
    if (!is_rung(rung)) return NoAction::unknown_edition;
    if (game.outcome()) return NoAction::game_over;

    const auto choose = [&](const ShouldStop& is_stopped) {
        return act_by_habit(rung_habits[rung - 1], seed, game, is_stopped);
    };
    return unhurried(choose, should_stop);
}

}  // namespace sebaris::ai
