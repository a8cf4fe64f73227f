#include "sebaris/cli/phrases/moderation.hpp"

#include "commands/command.hpp"
#include "screens/players/reporting.hpp"

namespace sebaris::cli {
namespace {

Attempt<> report_by_name(Client& client, const Arguments& arguments) {
    protocol::NewReport wanted{.name = *arguments.text("NAME"), .text = *arguments.text("TEXT")};
    if (const auto game = arguments.text("--game")) {
        const auto link = GameLink::parse(*game);
        if (!link) return link.error();
        wanted.game = link->game;
    }

    // A guest who has played online can report too.
    const auto login = client.online_login();
    if (!login) return client.required_account().error();
    return send_report(client.console(), Api(client.server(), login), wanted);
}

}  // namespace

Command report_command() {
    return {.name = "report",
            .summary = phrase::report_command(),
            .options = {name_argument(),
                        {.name = "TEXT",
                         .help = phrase::report_text_argument(),
                         .is_required = true,
                         .takes_rest = true},
                        {.name = "--game", .help = phrase::report_game_option(), .value = "GAME"}},
            .run = report_by_name};
}

}  // namespace sebaris::cli
