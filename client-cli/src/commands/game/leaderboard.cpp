#include "sebaris/cli/phrases/clubs.hpp"
#include "sebaris/cli/phrases/menus.hpp"
#include "sebaris/cli/phrases/reports.hpp"
#include "sebaris/cli/text/reports.hpp"

#include "commands/command.hpp"
#include "commands/json_output.hpp"
#include "screens/players/clubs.hpp"
#include "screens/players/leaderboard_screen.hpp"

namespace sebaris::cli {
namespace {

constexpr auto boards = std::to_array<std::string_view>({"points", "rating"});
constexpr auto periods = std::to_array<std::string_view>({"all", "month", "week"});

Attempt<BoardQuery> query_in(Client& client, const Arguments& arguments) {
    if (const auto apart = arguments.keep_apart("--around", {"--me", "--cursor"}); !apart)
        return apart.error();
    if (const auto apart = arguments.keep_apart("--me", {"--cursor"}); !apart) return apart.error();

    const bool is_newer = arguments.has("--provisional") || arguments.has("--bots");
    const bool implies_rating = is_newer || arguments.has("--rule");
    BoardQuery query{
        .board = arguments.word("--board").value_or(implies_rating ? "rating" : "points"),
        .period = arguments.word("--period").value_or("all"),
        .rule = arguments.choice<Rule>("--rule").value_or(Rule::freestyle),
        .around = arguments.text("--around"),
        .has_provisional = arguments.has("--provisional"),
        .is_for_bots = arguments.has("--bots"),
        .paging = arguments.paging()};
    if (is_newer && query.board != "rating") {
        const char* option = query.is_for_bots ? "--bots" : "--provisional";
        return Failure{.message = phrase::conflict({.option = option, .other = "--board points"}),
                       .is_usage = true};
    }
    if (query.board == "rating" && query.period != "all") {
        return Failure{
            .message = phrase::conflict({.option = "--period", .other = "--board rating"}),
            .is_usage = true};
    }

    if (const auto known = is_newer ? client.require_newer_server() : Done{}; !known)
        return known.error();

    if (arguments.has("--me")) {
        const auto login = client.required_account();
        if (!login) return login.error();
        query.around = client.present_name(*login);
    }
    return query;
}

Attempt<> print_standings(Client& client, const Arguments& arguments,
                          const std::optional<protocol::Club>& club) {
    auto query = query_in(client, arguments);
    if (!query) return query.error();
    if (club) query->club = club->id;

    client.settle_wins();
    const auto board = client.api().leaderboard(*query);
    if (!board) return board.error();

    if (arguments.has("--json")) {
        print_json(protocol::to_json(*board));
    } else if (query->around && board->entries.empty()) {
        print(Line{phrase::not_on_board(*query->around)});
    } else {
        print(Line{joined({club ? club->name : "", label(*query)}, ": ")});
        print(describe_leaderboard(*board, ""));
        if (board->next) print(Line{phrase::next_page(*board->next)});
    }
    return Done{};
}

Attempt<> print_leaderboard(Client& client, const Arguments& arguments) {
    return print_standings(client, arguments, std::nullopt);
}

Attempt<> print_club_board(Client& client, const Arguments& arguments) {
    const auto club = own_club(client, arguments.text("CLUB"));
    if (!club) return club.error();
    return print_standings(client, arguments, *club);
}

}  // namespace

Command leaderboard_command() {
    return {.name = "leaderboard",
            .summary = phrase::leaderboard_command(),
            .options = {choice_option("--board", phrase::board_option(), boards),
                        choice_option("--period", phrase::period_option(), periods),
                        rule_option(),
                        {.name = "--provisional", .help = phrase::provisional_option()},
                        {.name = "--bots", .help = phrase::bots_option()},
                        {.name = "--around", .help = phrase::around_option(), .value = "NAME"},
                        {.name = "--me", .help = phrase::me_option()},
                        limit_option(),
                        cursor_option(),
                        json_option()},
            .run = print_leaderboard};
}

Command club_board_command() {
    Command board{.name = "board",
                  .summary = phrase::club_board_command(),
                  .options = leaderboard_command().options,
                  .run = print_club_board};
    board.options.push_back({.name = "CLUB", .help = phrase::club_argument(), .takes_rest = true});
    return board;
}

}  // namespace sebaris::cli
