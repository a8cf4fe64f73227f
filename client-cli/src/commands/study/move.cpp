#include <algorithm>

#include "sebaris/cli/device/thinker.hpp"
#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/text/wording.hpp"

#include "commands/command.hpp"

namespace sebaris::cli {
namespace {

Attempt<> reply(const Arguments& arguments) {
    const auto rival = arguments.rival();
    if (!rival) return Failure{.message = phrase::needs_rival(), .is_usage = true};
    if (auto apart = arguments.keep_apart("--rung", {"--level", "--edition"}); !apart) return apart;

    const auto game = arguments.position();
    if (!game) return game.error();

    const auto edition =
        static_cast<int>(arguments.number("--edition").value_or(ai::current_edition));
    if (std::ranges::count(ai::editions(), edition) == 0)
        return Failure{phrase::unknown_edition(edition)};

    Opponent opponent =
        Opponent::of(*rival, static_cast<std::uint32_t>(arguments.number("--seed").value_or(0)));
    opponent.computer.edition = edition;
    const Thought thought = think(opponent, *game);
    if (!thought) return refusal("game_over", "");

    print(Line{to_string(*thought)});
    return Done{};
}

}  // namespace

Command move_command() {
    return {.name = "move",
            .summary = phrase::move_command(),
            .options = {level_option(), rung_option(), seed_option(), rule_option(),
                        transcript_option(),
                        number_option("--edition", phrase::edition_option(), 0, INT32_MAX),
                        moves_argument()},
            .compute = reply};
}

}  // namespace sebaris::cli
