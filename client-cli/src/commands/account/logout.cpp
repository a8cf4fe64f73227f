#include "commands/command.hpp"
#include "screens/account/account_actions.hpp"

namespace sebaris::cli {

Command logout_command() {
    return {.name = "logout",
            .summary = phrase::logout_command(),
            .run = [](Client& client, const Arguments&) { return log_out(client); }};
}

}  // namespace sebaris::cli
