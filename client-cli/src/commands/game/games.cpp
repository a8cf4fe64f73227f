#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/reports.hpp"
#include "sebaris/cli/text/reports.hpp"

#include "commands/command.hpp"
#include "commands/json_output.hpp"

namespace sebaris::cli {
namespace {

void print_games(const protocol::GamePage& page, const std::string& name) {
    if (page.games.empty()) return print(Line{phrase::standing_no_games()});

    std::vector<Row> rows{game_headings()};
    rows.back().push_back(phrase::id_heading());
    for (const protocol::GameState& game : page.games) {
        rows.emplace_back(describe_game(game, name)).push_back(game.game);
    }

    print(tabulated(rows, "lllll"));
    if (page.next) print(Line{phrase::next_page(*page.next)});
}

Attempt<> list_games(Client& client, const Arguments& arguments) {
    const auto name = client.name_or_own(arguments.text("NAME"));
    if (!name) return name.error();

    const auto page = Api(client.server()).games(*name, arguments.paging());
    if (!page) return page.error();

    if (arguments.has("--json")) {
        print_json(protocol::to_json(*page));
    } else {
        print_games(*page, *name);
    }
    return Done{};
}

}  // namespace

Command games_command() {
    return {.name = "games",
            .summary = phrase::games_command(),
            .options = {{.name = "NAME", .help = phrase::own_name_argument()},
                        limit_option(),
                        cursor_option(),
                        json_option()},
            .run = list_games};
}

}  // namespace sebaris::cli
