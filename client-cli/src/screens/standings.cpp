#include "screens/standings.hpp"

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/menus.hpp"
#include "sebaris/cli/text/reports.hpp"
#include "sebaris/cli/text/wording.hpp"

#include "screens/dialogs.hpp"
#include "screens/online/online_game_screen.hpp"

namespace sebaris::cli {
namespace {

/// The rows of a profile's page that its games leave to the rest.
constexpr int profile_rows = 7;

/// The server's cursors only lead forwards, so the way back is remembered.
class Pager {
public:
    Paging paging(int limit) const {
        return {.limit = limit,
                .cursor = trail_.empty() ? std::nullopt : std::optional(trail_.back())};
    }

    std::vector<Verb> verbs(const std::optional<std::string>& next) const {
        std::vector<Verb> verbs;
        if (next) verbs.push_back(Verb::next);
        if (!trail_.empty()) verbs.push_back(Verb::previous);
        verbs.push_back(Verb::back);
        return verbs;
    }

    void turn(const Input& input, const std::optional<std::string>& next) {
        if (input.verb == Verb::next && next) trail_.push_back(*next);
        if (input.verb == Verb::previous && !trail_.empty()) trail_.pop_back();
    }

private:
    std::vector<std::string> trail_;
};

std::vector<BoardQuery> all_boards() {
    std::vector<BoardQuery> boards{{.period = "all"}, {.period = "month"}, {.period = "week"}};
    for (const Rule rule : values_of<Rule>()) {
        boards.push_back({.board = "rating", .rule = rule});
    }
    return boards;
}

Item without_section(Item item) {
    item.section.clear();
    return item;
}

}  // namespace

std::string label(const BoardQuery& query) {
    if (query.board == "rating") return phrase::standing_rating() + ", " + label(query.rule);
    if (query.period == "all") return phrase::standing_points() + ", " + phrase::all_time();
    return phrase::standing_points() + ", " +
           (query.period == "month" ? phrase::this_month() : phrase::this_week());
}

Attempt<> browse_leaderboards(Client& client) {
    const auto boards = all_boards();
    const auto login = client.account();
    const std::string me = login ? client.present_name(*login) : "";

    Setting board{.name = phrase::which_board()};
    Setting place{.name = phrase::which_place(),
                  .values = {phrase::from_the_top(), phrase::around_me()}};
    for (const BoardQuery& each : boards) {
        board.values.push_back(label(each));
    }

    for (Pager pager;;) {
        BoardQuery query = boards.at(board.chosen);
        query.paging = pager.paging(limits::screen_page);
        if (place.chosen == 1 && !query.paging.cursor) query.around = me;

        const auto found = Api(client.server()).leaderboard(query);
        if (!found) return found.error();

        Page page{.title = phrase::page_leaderboard(),
                  .subtitle = label(query),
                  .body = describe_leaderboard(*found, me),
                  .items = {without_section(board.item())},
                  .verbs = pager.verbs(found->next)};
        if (query.around && found->entries.empty()) page.body = {{phrase::not_on_board(me)}};
        if (login) page.items.push_back(without_section(place.item()));

        const Input input = await_choice(client.console(), [&] { return page; });
        if (input.leaves()) return Done{};

        pager.turn(input, found->next);
        if (board.adjust(input) || place.adjust(input)) pager = {};
    }
}

Attempt<> browse_profile(Client& client, const std::string& name) {
    const Api api(client.server());
    const auto profile = api.profile(name);
    if (!profile) return profile.error();

    for (Pager pager;;) {
        const auto found = api.games(name, pager.paging(limits::screen_page - profile_rows));
        if (!found) return found.error();

        std::vector<Row> rows;
        for (const protocol::GameState& game : found->games) {
            rows.push_back(describe_game(game, name));
        }

        Page page{.title = phrase::profile(),
                  .body = describe_profile(*profile),
                  .verbs = pager.verbs(found->next)};
        for (const Line& line : tabulated(rows, "llll")) {
            page.items.push_back(
                {found->games.at(page.items.size()).game, line.text, phrase::standing_games()});
        }

        const Input input = await_choice(client.console(), [&] { return page; });
        if (input.leaves()) return Done{};

        pager.turn(input, found->next);
        if (input.item) {
            Visit visit(client.home(), client.server());
            report(client.console(), open_online_game(client, visit, *input.item));
        }
    }
}

}  // namespace sebaris::cli
