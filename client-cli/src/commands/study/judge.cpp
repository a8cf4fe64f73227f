#include "commands/command.hpp"
#include "commands/json_output.hpp"

namespace sebaris::cli {
namespace {

Attempt<> judge(const Arguments& arguments) {
    const auto game = arguments.position();
    if (!game) return game.error();

    print_judgement(*game);
    return Done{};
}

}  // namespace

Command judge_command() {
    return {.name = "judge",
            .summary = phrase::judge_command(),
            .options = {rule_option(), transcript_option(), size_option(), moves_argument()},
            .compute = judge};
}

}  // namespace sebaris::cli
