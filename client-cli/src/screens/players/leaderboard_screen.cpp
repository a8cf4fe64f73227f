#include "screens/players/leaderboard_screen.hpp"

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/menus.hpp"
#include "sebaris/cli/text/reports.hpp"
#include "sebaris/cli/text/wording.hpp"

#include "screens/dialogs.hpp"
#include "screens/players/pager.hpp"

namespace sebaris::cli {
namespace {

std::vector<BoardQuery> all_boards(bool has_bots, const std::optional<protocol::Club>& club) {
    std::vector<BoardQuery> boards{{.period = "all"}, {.period = "month"}, {.period = "week"}};
    for (const Rule rule : values_of<Rule>()) {
        boards.push_back({.board = "rating", .rule = rule});
    }
    for (const Rule rule : has_bots ? values_of<Rule>() : std::vector<Rule>()) {
        boards.push_back({.board = "rating", .rule = rule, .is_for_bots = true});
    }
    for (BoardQuery& board : boards) {
        if (club) board.club = club->id;
    }
    return boards;
}

Item without_section(Item item) {
    item.section.clear();
    return item;
}

}  // namespace

std::string label(const BoardQuery& query) {
    if (query.is_for_bots) return phrase::bots_board() + ", " + label(query.rule);
    if (query.board == "rating") return phrase::standing_rating() + ", " + label(query.rule);
    if (query.period == "all") return phrase::standing_points() + ", " + phrase::all_time();
    return phrase::standing_points() + ", " +
           (query.period == "month" ? phrase::this_month() : phrase::this_week());
}

Attempt<> browse_leaderboards(Client& client, const std::optional<protocol::Club>& club) {
    const bool is_newer_server = client.require_newer_server().has_value();
    const auto boards = all_boards(is_newer_server, club);
    const auto login = client.account();
    const std::string me = login ? client.present_name(*login) : "";
    const std::string title = club ? club->name : phrase::page_leaderboard();

    Setting board{.name = phrase::which_board()};
    Setting place{.name = phrase::which_place(),
                  .values = {phrase::from_the_top(), phrase::around_me()}};
    Setting provisional{.name = phrase::provisional_players(),
                        .values = {phrase::shown(), phrase::hidden()}};
    for (const BoardQuery& each : boards) {
        board.values.push_back(label(each));
    }

    for (Pager pager;;) {
        BoardQuery query = boards.at(board.chosen);
        // A rating board has a setting more, and may have a key to its marks.
        query.paging = pager.paging(limits::screen_page - (query.board == "rating" ? 2 : 0));
        const bool offers_provisional = is_newer_server && query.board == "rating";
        query.has_provisional = offers_provisional && provisional.chosen == 0;
        if (place.chosen == 1 && !query.paging.cursor) query.around = me;

        const auto found = client.api().leaderboard(query);
        if (!found) return found.error();

        Page page{.title = title,
                  .subtitle = label(query),
                  .body = describe_leaderboard(*found, me),
                  .items = {without_section(board.item())},
                  .verbs = pager.verbs(found->next)};
        if (query.around && found->entries.empty()) page.body = {{phrase::not_on_board(me)}};
        if (login) page.items.push_back(without_section(place.item()));
        if (offers_provisional) page.items.push_back(without_section(provisional.item()));

        const Input input = await_choice(client.console(), [&] { return page; });
        if (input.leaves()) return Done{};

        pager.turn(input, found->next);
        if (board.adjust(input) || place.adjust(input) || provisional.adjust(input)) pager = {};
    }
}

}  // namespace sebaris::cli
