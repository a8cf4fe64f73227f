#include "sebaris/cli/limits.hpp"

#include "commands/command.hpp"
#include "commands/json_output.hpp"
#include "screens/learning/fair_play.hpp"

namespace sebaris::cli {
namespace {

Attempt<> analyse(Client& client, const Arguments& arguments) {
    using Clock = std::chrono::steady_clock;

    const auto game = arguments.position();
    if (!game) return game.error();
    if (auto fair = check_fair_play(client, *game); !fair) return fair;

    const std::chrono::milliseconds time(
        arguments.number("--time-ms").value_or(limits::default_solving.count()));
    const auto deadline = Clock::now() + time;

    learn::Analyst analyst(learn::Position::of(*game),
                           static_cast<int>(arguments.number("--lines").value_or(1)));
    while (analyst.deepen([&] { return Clock::now() >= deadline; })) {
    }
    print_analysis(analyst.analysis(), game->next_stone());
    return Done{};
}

}  // namespace

Command analyse_command() {
    return {
        .name = "analyse",
        .summary = phrase::analyse_command(),
        .options = {rule_option(), size_option(),
                    number_option("--lines", phrase::lines_option(), 1, learn::Analyst::most_lines),
                    number_option("--time-ms", phrase::time_option(), 1,
                                  limits::longest_solving.count()),
                    moves_argument()},
        .run = analyse};
}

}  // namespace sebaris::cli
