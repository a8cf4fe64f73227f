#include "commands/command.hpp"
#include "screens/online/online_game_screen.hpp"
#include "screens/online/pairing.hpp"

namespace sebaris::cli {
namespace {

Attempt<> watch(Client& client, const Arguments& arguments) {
    const auto link = GameLink::parse(*arguments.text("GAME"));
    if (!link) return link.error();

    client.open_screens();
    Visit visit(client.home(),
                arguments.has("--server") ? client.server() : server_of(client, *link));
    return open_online_game(client, visit, link->game);
}

}  // namespace

Command watch_command() {
    return {.name = "watch",
            .summary = phrase::watch_command(),
            .options = {game_argument()},
            .run = watch};
}

}  // namespace sebaris::cli
