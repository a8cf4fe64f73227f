#include "screens/history.hpp"

#include "commands/command.hpp"
#include "commands/json_output.hpp"

namespace sebaris::cli {
namespace {

Attempt<> list_history(Client& client, const Arguments& arguments) {
    client.refresh_progress();
    if (arguments.has("--json")) {
        print_history(client.journal().history(), client.online_history());
    } else {
        print(describe_all_games(client));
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
