#include "commands/command.hpp"
#include "screens/account/account_actions.hpp"

namespace sebaris::cli {

Command login_command() {
    return {.name = "login",
            .summary = phrase::login_command(),
            .options = {name_argument(), password_stdin_option()},
            .run = [](Client& client, const Arguments& arguments) {
                auto done = log_in(client, *arguments.text("NAME"));
                if (done) client.mention_news();
                return done;
            }};
}

}  // namespace sebaris::cli
