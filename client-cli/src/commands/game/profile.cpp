#include "sebaris/cli/text/reports.hpp"

#include "commands/command.hpp"
#include "commands/json_output.hpp"
#include "screens/players/profile_screen.hpp"

namespace sebaris::cli {
namespace {

Attempt<> print_profile(Client& client, const Arguments& arguments) {
    const auto name = client.name_or_own(arguments.text("NAME"));
    if (!name) return name.error();

    client.settle_wins();
    const auto profile = client.api().profile(*name);
    if (!profile) return profile.error();

    if (arguments.has("--json")) {
        print_json(protocol::to_json(*profile));
    } else {
        print(describe_profile(*profile));
        print(describe_head_to_head(client, *profile));
        print(describe_rating_graphs(client, *profile));
    }
    return Done{};
}

}  // namespace

Command profile_command() {
    return {.name = "profile",
            .summary = phrase::profile_command(),
            .options = {{.name = "NAME", .help = phrase::own_name_argument()}, json_option()},
            .run = print_profile};
}

}  // namespace sebaris::cli
