#include "sebaris/cli/phrases/clubs.hpp"

#include "commands/command.hpp"
#include "commands/json_output.hpp"
#include "screens/players/clubs.hpp"

namespace sebaris::cli {
namespace {

Attempt<> list_clubs(Client& client, const Arguments& arguments) {
    const auto listed = own_clubs(client);
    if (!listed) return listed.error();

    if (arguments.has("--json")) {
        print_json(protocol::to_json(*listed));
        return Done{};
    }

    if (listed->clubs.empty()) print(Line{phrase::in_no_club()});
    for (const protocol::Club& club : listed->clubs) {
        print(Line{club.id + "  " + label(club)});
    }
    return Done{};
}

Attempt<> join_by_code(Client& client, const Arguments& arguments) {
    return join_club(client, *arguments.text("CODE"));
}

}  // namespace

Command club_command() {
    const Option code{.name = "CODE",
                      .help = phrase::club_code_argument(),
                      .is_required = true,
                      .takes_rest = true};

    return {.name = "club",
            .summary = phrase::club_command(),
            .run = list_clubs,
            .subcommands = {
                {.name = "list",
                 .summary = phrase::list_clubs_command(),
                 .options = {json_option()},
                 .run = list_clubs},
                {.name = "join",
                 .summary = phrase::join_club_command(),
                 .options = {code},
                 .run = join_by_code},
                club_board_command(),
            }};
}

}  // namespace sebaris::cli
