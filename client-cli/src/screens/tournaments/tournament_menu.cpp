#include "screens/tournaments/tournament_menu.hpp"

#include <algorithm>

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/online.hpp"
#include "sebaris/cli/phrases/tournaments.hpp"
#include "sebaris/cli/text/tournaments.hpp"

#include "screens/dialogs.hpp"
#include "screens/online/online_game_screen.hpp"
#include "screens/online/pairing.hpp"
#include "screens/tournaments/tournament_screen.hpp"

namespace sebaris::cli {
namespace {

Attempt<> follow_tournament_link(Client& client, Visit& visit) {
    const auto text = ask(client.console(), {phrase::link_or_id()});
    if (!text) return Done{};

    const auto link = TournamentLink::parse(*text);
    if (!link) return link.error();

    const ServerUrl server = server_of(client, {.server = link->server});
    if (server.text() == visit.server().text())
        return follow_tournament(client, visit, link->tournament);

    Visit elsewhere(client.home(), server);
    return follow_tournament(client, elsewhere, link->tournament);
}

Menu tournament_menu(Client& client, Visit& visit) {
    Menu menu{.page = {.title = phrase::tournaments()},
              .entries = {{phrase::open_tournament_by_link(),
                           [&] { return follow_tournament_link(client, visit); }}}};

    const auto listed = current_tournaments(visit.api());
    if (!listed) {
        report(client.console(), listed.error());
        return menu;
    }

    if (listed->tournaments.empty()) menu.page.body = {{phrase::no_tournaments()}};
    for (const protocol::TournamentSummary& each : listed->tournaments) {
        menu.entries.push_back({label(each),
                                [&, id = each.id] { return follow_tournament(client, visit, id); },
                                heading_for(each.status)});
    }
    return menu;
}

}  // namespace

Attempt<protocol::Tournaments> current_tournaments(const Api& api) {
    using protocol::Status;

    protocol::Tournaments all;
    for (const Status status : {Status::playing, Status::waiting, Status::ended}) {
        const int limit =
            status == Status::ended ? limits::ended_tournaments : limits::largest_page;
        const auto page = api.tournaments(status, {.limit = limit});
        if (!page) return page.error();
        std::ranges::copy(page->tournaments, std::back_inserter(all.tournaments));
    }
    return all;
}

Attempt<> browse_tournaments(Client& client, Visit& visit) {
    Console& console = client.console();
    const Console::Watching for_games(console, lead_to_started_games(client, visit));
    run_menu(console, [&] { return tournament_menu(client, visit); });
    return Done{};
}

}  // namespace sebaris::cli
