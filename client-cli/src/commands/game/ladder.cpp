#include "sebaris/cli/text/ladder.hpp"

#include "sebaris/cli/phrases/learning.hpp"
#include "sebaris/cli/phrases/progress.hpp"

#include "commands/command.hpp"
#include "screens/game/ladder_screen.hpp"
#include "screens/online/lookout.hpp"

namespace sebaris::cli {
namespace {

Attempt<> show_ladder(Client& client, const Arguments& arguments) {
    client.refresh_progress();
    if (!arguments.has("--list")) {
        client.open_screens();
        Lookout lookout(client, Lookout::Answered::by_command);
        return run_ladder_menu(client);
    }

    const learn::Progress progress = client.progress();
    print(describe_ladder(progress));
    print(Line{describe_next_opponent(progress)});
    return Done{};
}

}  // namespace

Command ladder_command() {
    return {.name = "ladder",
            .summary = phrase::ladder_command(),
            .options = {{.name = "--list", .help = phrase::list_option()}},
            .run = show_ladder};
}

}  // namespace sebaris::cli
