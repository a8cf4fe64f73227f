#include "sebaris/cli/phrases/accounts.hpp"

#include "commands/command.hpp"
#include "screens/account/account_actions.hpp"

namespace sebaris::cli {
namespace {

Attempt<> sync(Client& client, const Arguments& arguments) {
    const auto owner = client.owner();
    if (const auto from = arguments.text("--from"); from && owner) {
        const auto before = ServerUrl::parse(*from);
        if (!before) return before.error();
        if (auto moved = follow_moved_server(client.archive(), *owner, *before); !moved)
            return moved;
    }
    return sync_wins(client);
}

}  // namespace

Command sync_command() {
    return {.name = "sync",
            .summary = phrase::sync_command(),
            .options = {{.name = "--from", .help = phrase::from_option(), .value = "URL"}},
            .run = sync};
}

}  // namespace sebaris::cli
