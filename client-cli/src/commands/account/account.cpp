#include "sebaris/cli/phrases/accounts.hpp"

#include "commands/command.hpp"
#include "commands/json_output.hpp"
#include "screens/account/account_actions.hpp"
#include "screens/account/account_menu.hpp"
#include "screens/online/lookout.hpp"

namespace sebaris::cli {
namespace {

Attempt<> open_menu(Client& client, const Arguments& /*arguments*/) {
    client.open_screens();
    Lookout lookout(client, Lookout::Answered::by_command);
    return run_account_menu(client);
}

Attempt<> export_data(Client& client, const Arguments& arguments) {
    if (const auto file = arguments.text("FILE")) return export_account(client, *file);
    if (const auto login = client.required_account(); !login) return login.error();

    const auto data = client.api().export_account();
    if (!data) return data.error();

    print_json(*data);
    return Done{};
}

}  // namespace

Command account_command() {
    const auto just = [](Attempt<> (*act)(Client&)) {
        return [act](Client& client, const Arguments&) { return act(client); };
    };

    return {.name = "account",
            .summary = phrase::account_command(),
            .run = open_menu,
            .subcommands = {
                {.name = "password",
                 .summary = phrase::password_command(),
                 .options = {password_stdin_option()},
                 .run = just(change_password)},
                {.name = "export",
                 .summary = phrase::export_data(),
                 .options = {{.name = "FILE", .help = phrase::file_argument()}},
                 .run = export_data},
                {.name = "bot", .summary = phrase::mark_as_bot(), .run = just(become_bot)},
                {.name = "delete",
                 .summary = phrase::delete_account(),
                 .options = {password_stdin_option()},
                 .run = just(delete_account)},
            }};
}

}  // namespace sebaris::cli
