#include "screens/players/clubs.hpp"

#include <algorithm>

#include "sebaris/cli/phrases/accounts.hpp"
#include "sebaris/cli/phrases/clubs.hpp"

#include "screens/online/pairing.hpp"
#include "screens/players/leaderboard_screen.hpp"

namespace sebaris::cli {

Attempt<protocol::Clubs> own_clubs(const Client& client) {
    if (const auto login = client.required_account(); !login) return login.error();
    return client.api().clubs();
}

Attempt<protocol::Club> own_club(const Client& client, const std::optional<std::string>& which) {
    const auto listed = own_clubs(client);
    if (!listed) return listed.error();

    std::vector<protocol::Club> clubs = listed->clubs;
    if (clubs.empty()) return Failure{phrase::in_no_club()};

    std::erase_if(clubs, [&](const protocol::Club& club) {
        return which && club.id != *which && lowered(club.name) != lowered(*which);
    });
    if (clubs.empty()) return Failure{phrase::not_in_club(which.value_or(""))};
    if (clubs.size() == 1) return clubs.front();

    std::vector<std::string> choices;
    choices.reserve(clubs.size());
    for (const protocol::Club& club : clubs) {
        choices.push_back(club.name + " (" + club.id + ")");
    }
    return Failure{phrase::which_club(joined(choices, ", "))};
}

Attempt<> join_club(Client& client, const std::string& text) {
    constexpr std::string_view join_page = "/clubs/join#";

    std::string code(trimmed(text));
    ServerUrl server = client.server();
    // A code goes only to the server whose link carries it.
    if (const std::size_t page = code.find(join_page); page != std::string::npos) {
        const auto linked = ServerUrl::parse(code.substr(0, page));
        if (!linked) return linked.error();

        server = server_of(client, {.server = *linked});
        code.erase(0, page + join_page.size());
    }

    const auto login = client.home().account_on(server.text());
    if (!login) return Failure{phrase::not_logged_in(server.text())};

    const auto club = Api(server, login).join_club(code);
    if (!club) return club.error();

    client.console().tell({phrase::joined_club(club->name), Tone::good});
    return Done{};
}

std::string label(const protocol::Club& club) {
    return phrase::club_summary(
        {.name = club.name, .members = club.members, .online = club.online});
}

Menu club_menu(Client& client) {
    const auto join = [&client] {
        const auto text = ask(client.console(), {phrase::club_code()});
        return text ? join_club(client, *text) : Done{};
    };
    Menu menu{.page = {.title = phrase::your_clubs()}, .entries = {{phrase::join_a_club(), join}}};

    const auto listed = own_clubs(client);
    if (!listed) report(client.console(), listed.error());
    for (const protocol::Club& club : listed ? listed->clubs : std::vector<protocol::Club>()) {
        menu.entries.push_back({label(club),
                                [&client, club] { return browse_leaderboards(client, club); },
                                phrase::choose_for_board()});
    }
    return menu;
}

}  // namespace sebaris::cli
