#include "sebaris/cli/text/reports.hpp"

#include "commands/command.hpp"
#include "commands/json_output.hpp"

namespace sebaris::cli {
namespace {

Attempt<> list_history(Client& client, const Arguments& arguments) {
    const auto games = client.archive().finished();
    if (arguments.has("--json")) {
        print_history(games);
    } else {
        print(describe_history(games));
    }
    return Done{};
}

}  // namespace

Command history_command() {
    return {.name = "history",
            .summary = phrase::history_command(),
            .options = {json_option()},
            .run = list_history};
}

}  // namespace sebaris::cli
