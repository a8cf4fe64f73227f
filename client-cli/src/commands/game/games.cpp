#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/menus.hpp"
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
    if (auto apart = arguments.keep_apart("--rated", {"--casual"}); !apart) return apart;

    const auto name = client.name_or_own(arguments.text("NAME"));
    if (!name) return name.error();

    GameQuery query{.rule = arguments.choice<Rule>("--rule"),
                    .result = arguments.choice<learn::Fortune>("--result"),
                    .opponent = arguments.text("--opponent")};
    if (arguments.has("--rated") || arguments.has("--casual"))
        query.rated = arguments.has("--rated");
    if (query != GameQuery{}) {
        if (auto known = client.require_newer_server(); !known) return known;
    }

    const auto page = client.api().games(*name, arguments.paging(), query);
    if (!page) return page.error();

    if (arguments.has("--json")) {
        print_json(protocol::to_json(*page));
    } else if (page->games.empty() && query != GameQuery{}) {
        print(Line{phrase::no_matching_games()});
    } else {
        print_games(*page, *name);
    }
    return Done{};
}

}  // namespace

Command games_command() {
    return {
        .name = "games",
        .summary = phrase::games_command(),
        .options = {{.name = "NAME", .help = phrase::own_name_argument()},
                    choice_option("--rule", phrase::only_rule_option(), names_of(Rule{})),
                    {.name = "--rated", .help = phrase::only_rated_option()},
                    {.name = "--casual", .help = phrase::only_casual_option()},
                    choice_option("--result", phrase::result_option(), names_of(learn::Fortune{})),
                    {.name = "--opponent", .help = phrase::opponent_option(), .value = "NAME"},
                    limit_option(),
                    cursor_option(),
                    json_option()},
        .run = list_games};
}

}  // namespace sebaris::cli
