#include "screens/players/profile_screen.hpp"

#include <algorithm>

#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/phrases/menus.hpp"
#include "sebaris/cli/phrases/moderation.hpp"
#include "sebaris/cli/phrases/progress.hpp"
#include "sebaris/cli/phrases/reports.hpp"
#include "sebaris/cli/text/rating_graph.hpp"
#include "sebaris/cli/text/reports.hpp"
#include "sebaris/cli/text/wording.hpp"

#include "screens/dialogs.hpp"
#include "screens/online/online_game_screen.hpp"
#include "screens/players/pager.hpp"
#include "screens/players/reporting.hpp"

namespace sebaris::cli {
namespace {

/// What the rest of the page leaves room for.
constexpr int games_on_page = 6;
/// No game's id has a space in it.
constexpr const char* graphs_key = "rating graphs";
constexpr const char* filter_key = "filter games";
constexpr const char* report_key = "report player";

/// The first value of each setting narrows nothing.
class GameFilterForm {
public:
    explicit GameFilterForm(const std::optional<Login>& viewer) {
        for (const Rule each : values_of<Rule>()) {
            rule_.values.push_back(label(each));
        }
        if (viewer) opponent_.values.push_back(viewer->name);
    }

    /// Stays as it was if the player backs out.
    void edit(Console& console) {
        GameFilterForm draft = *this;
        if (fill_in(console, phrase::filter_games(), phrase::apply_filter(),
                    {&draft.rule_, &draft.stakes_, &draft.result_, &draft.opponent_})) {
            *this = draft;
        }
    }

    GameQuery query() const {
        GameQuery query;
        if (rule_.chosen > 0) query.rule = static_cast<Rule>(rule_.chosen - 1);
        if (stakes_.chosen > 0) query.rated = stakes_.chosen == 1;
        if (result_.chosen > 0) query.result = static_cast<learn::Fortune>(result_.chosen - 1);
        if (opponent_.chosen > 0) query.opponent = opponent_.values.back();
        return query;
    }

private:
    Setting rule_{phrase::setup_rule(), {phrase::any_value()}};
    Setting stakes_{phrase::stakes(), {phrase::any_value(), phrase::rated(), phrase::casual()}};
    Setting result_{
        phrase::result(),
        {phrase::any_value(), phrase::result_won(), phrase::result_lost(), phrase::result_draw()}};
    Setting opponent_{phrase::opponent(), {phrase::any_value()}};
};

std::vector<Item> items_for(const protocol::GamePage& page, const std::string& name) {
    std::vector<Row> rows;
    rows.reserve(page.games.size());
    for (const protocol::GameState& game : page.games) {
        rows.push_back(describe_game(game, name));
    }

    std::vector<Item> items;
    for (const Line& line : tabulated(rows, "llll")) {
        items.push_back({page.games.at(items.size()).game, line.text, phrase::standing_games()});
    }
    return items;
}

}  // namespace

Lines describe_head_to_head(const Client& client, const protocol::Profile& profile) {
    const auto viewer = client.online_login();
    if (!viewer || viewer->name == profile.name) return {};

    const auto score = client.api().versus(client.present_name(*viewer), profile.name);
    if (!score || (score->wins == 0 && score->losses == 0 && score->draws == 0)) return {};

    const std::string tally =
        phrase::tally({.wins = score->wins, .losses = score->losses, .draws = score->draws});
    return {{phrase::head_to_head({.name = profile.name, .tally = tally})}};
}

Lines describe_rating_graphs(const Client& client, const protocol::Profile& profile) {
    Lines lines;
    for (const protocol::Rating& each : profile.ratings) {
        const auto history = client.api().ratings(profile.name, each.rule);
        const Lines graph = history ? graph_of(*history) : Lines();
        if (graph.empty()) continue;

        lines.insert(lines.end(), {Line{}, Line{phrase::standing_rating() + ", " + label(each.rule),
                                                Tone::heading}});
        lines.insert(lines.end(), graph.begin(), graph.end());
    }
    return lines;
}

Attempt<> browse_profile(Client& client, const std::string& name) {
    Console& console = client.console();
    const Api api = client.api();
    const auto profile = api.profile(name);
    if (!profile) return profile.error();

    Page page{.title = phrase::profile(), .body = describe_profile(*profile)};
    std::ranges::move(describe_head_to_head(client, *profile), std::back_inserter(page.body));
    const bool is_newer_server = client.require_newer_server().has_value();
    const auto viewer = client.online_login();
    const auto& info = client.server_info({});
    const bool can_report = viewer && viewer->name != profile->name && info && info->clubs;
    GameFilterForm filter(viewer);

    for (Pager pager;;) {
        const auto found = api.games(name, pager.paging(games_on_page), filter.query());
        if (!found) return found.error();

        const bool is_filtered_out = found->games.empty() && filter.query() != GameQuery{};
        page.status = {is_filtered_out ? phrase::no_matching_games() : ""};
        page.verbs = pager.verbs(found->next);
        page.items = items_for(*found, name);
        if (is_newer_server) {
            page.items.push_back({filter_key, phrase::filter_games()});
            page.items.push_back({graphs_key, phrase::rating_graphs()});
        }
        if (can_report) page.items.push_back({report_key, phrase::report_player()});

        const Input input = await_choice(console, [&] { return page; });
        if (input.leaves()) return Done{};

        pager.turn(input, found->next);
        if (input.item == filter_key) {
            filter.edit(console);
            pager = {};
        } else if (input.item == graphs_key) {
            const Lines graphs = describe_rating_graphs(client, *profile);
            read_page(console, phrase::rating_graphs(),
                      graphs.empty() ? Lines{{phrase::no_rating_graph()}} : graphs);
        } else if (input.item == report_key) {
            report(console, report_player(client, profile->name));
        } else if (input.item) {
            Visit visit(client.home(), client.server());
            report(console, open_online_game(client, visit, *input.item));
        }
    }
}

}  // namespace sebaris::cli
