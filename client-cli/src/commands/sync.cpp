#include "commands/command.hpp"
#include "screens/account.hpp"

namespace sebaris::cli {

Command sync_command() {
    return {.name = "sync",
            .summary = phrase::sync_command(),
            .run = [](Client& client, const Arguments&) { return sync_wins(client); }};
}

}  // namespace sebaris::cli
