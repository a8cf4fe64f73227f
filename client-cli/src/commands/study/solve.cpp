#include "sebaris/cli/limits.hpp"

#include "commands/command.hpp"
#include "commands/json_output.hpp"

namespace sebaris::cli {
namespace {

Attempt<> solve(const Arguments& arguments) {
    using Clock = std::chrono::steady_clock;

    const auto game = arguments.position();
    if (!game) return game.error();

    const std::chrono::milliseconds time(
        arguments.number("--time-ms").value_or(limits::default_solving.count()));
    const auto deadline = Clock::now() + time;
    print_solution(ai::solve(*game, ai::unlimited_nodes, [&] { return Clock::now() >= deadline; }));
    return Done{};
}

}  // namespace

Command solve_command() {
    return {.name = "solve",
            .summary = phrase::solve_command(),
            .options = {rule_option(),
                        number_option("--time-ms", phrase::time_option(), 1,
                                      limits::longest_solving.count()),
                        moves_argument()},
            .compute = solve};
}

}  // namespace sebaris::cli
