#include "commands/command.hpp"
#include "screens/account/account_actions.hpp"

namespace sebaris::cli {
namespace {

Attempt<> create_account(Client& client, const Arguments& arguments) {
    return register_account(client, {.name = *arguments.text("NAME"),
                                     .invite = arguments.text("--invite"),
                                     .is_bot = arguments.has("--bot"),
                                     .keeps_guest_games = !arguments.has("--fresh")});
}

}  // namespace

Command register_command() {
    return {.name = "register",
            .summary = phrase::register_command(),
            .options = {name_argument(),
                        password_stdin_option(),
                        {.name = "--invite", .help = phrase::invite_code_option(), .value = "CODE"},
                        {.name = "--bot", .help = phrase::bot_option()},
                        {.name = "--fresh", .help = phrase::fresh_option()}},
            .run = create_account};
}

}  // namespace sebaris::cli
