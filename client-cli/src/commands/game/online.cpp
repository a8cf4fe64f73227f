#include "sebaris/cli/phrases/online.hpp"

#include "sebaris/cli/phrases/menus.hpp"
#include "sebaris/cli/phrases/reports.hpp"
#include "sebaris/cli/text/reports.hpp"
#include "sebaris/cli/text/wording.hpp"

#include "commands/command.hpp"
#include "commands/json_output.hpp"
#include "screens/online/lobby_screen.hpp"
#include "screens/online/online_game_screen.hpp"
#include "screens/online/seek_screen.hpp"

namespace sebaris::cli {
namespace {

using protocol::ColorWish;
using Run = decltype(Command::run);

std::vector<Option> with_terms(std::vector<Option> options) {
    const Option clock{
        .name = "--clock",
        .help = phrase::clock_option(),
        .value = "M+S",
        .expected = phrase::clock_format(),
        .accepts = [](const std::string& text) { return text == "none" || parse_clock(text); }};
    options.insert(options.end(), {clock,
                                   rule_option(),
                                   opening_option(),
                                   {.name = "--rated", .help = phrase::rated_option()}});
    return options;
}

GameWish wish_in(const Arguments& arguments) {
    const Variant variant = *arguments.variant();
    return {.terms = {.rule = variant.rule,
                      .opening = variant.opening,
                      .clock = parse_clock(arguments.text("--clock").value_or("")),
                      .rated = arguments.has("--rated")},
            .color = arguments.choice<ColorWish>("--color").value_or(ColorWish::random)};
}

/// Runs `act` during a visit to the chosen server, if its rule and opening go together.
Run visiting(Attempt<> (*act)(Client&, Visit&, const Arguments&)) {
    return [act](Client& client, const Arguments& arguments) -> Attempt<> {
        if (const auto variant = arguments.variant(); !variant) return variant.error();

        client.open_screens();
        client.start_sending_wins();
        Visit visit(client.home(), client.server());
        return act(client, visit, arguments);
    };
}

/// Runs `act` on `GAME`, during a visit to the server that its link names.
Run following(Attempt<> (*act)(Client&, Visit&, const std::string&)) {
    return [act](Client& client, const Arguments& arguments) -> Attempt<> {
        const auto link = GameLink::parse(*arguments.text("GAME"));
        if (!link) return link.error();

        client.open_screens();
        Visit visit(client.home(),
                    arguments.has("--server") ? client.server() : server_of(client, *link));
        return act(client, visit, link->game);
    };
}

Attempt<> open_lobby(Client& client, const Arguments& /*arguments*/) {
    client.open_screens();
    client.start_sending_wins();
    return visit_lobby(client);
}

Attempt<> seek(Client& client, Visit& visit, const Arguments& arguments) {
    return pair_quickly(client, visit, wish_in(arguments).terms);
}

Attempt<> create(Client& client, Visit& visit, const Arguments& arguments) {
    return invite(client, visit, wish_in(arguments));
}

Attempt<> send_challenge(Client& client, Visit& visit, const Arguments& arguments) {
    return challenge(client, visit, *arguments.text("NAME"), wish_in(arguments));
}

Attempt<> accept(Client& client, Visit& visit, const Arguments& arguments) {
    return accept_seek(client, visit, *arguments.text("SEEK"));
}

Attempt<> cancel(Client& client, Visit& visit, const Arguments& arguments) {
    return cancel_seek(client, visit, *arguments.text("SEEK"));
}

/// With several games to choose from, the lobby lists them.
Attempt<> resume(Client& client, Visit& visit, const Arguments& /*arguments*/) {
    if (const auto answer = request(client, visit, protocol::command::Ping{}); !answer)
        return answer.error();

    const auto& games = visit.unfinished_games();
    if (games.empty()) return Failure{phrase::no_unfinished_game()};
    return games.size() == 1 ? open_online_game(client, visit, games.front()) : visit_lobby(client);
}

Attempt<> print_lobby(Client& client, const Arguments& arguments) {
    const auto lobby = client.api().lobby();
    if (!lobby) return lobby.error();

    if (arguments.has("--json")) {
        print_json(protocol::to_json(*lobby));
        return Done{};
    }

    print(Line{lobby->seeks.empty() ? phrase::no_seeks() : phrase::open_seeks()});
    for (const protocol::LobbySeek& each : lobby->seeks) {
        print(Line{"  " + each.seek + "  " + label(each)});
    }

    if (!lobby->games.empty()) print(Line{phrase::games_in_progress()});
    for (const protocol::LobbyGame& each : lobby->games) {
        print(Line{"  " + each.game + "  " + label(each)});
    }
    return Done{};
}

Attempt<> print_players(Client& client, const Arguments& arguments) {
    if (auto known = client.require_newer_server(); !known) return known;

    const Rule rule = arguments.choice<Rule>("--rule").value_or(Rule::freestyle);
    auto online = client.api().online_players(rule, arguments.paging());
    if (!online && online.error().code == "unauthorized")
        online = Api(client.server()).online_players(rule, arguments.paging());
    if (!online) return online.error();

    if (arguments.has("--json")) {
        print_json(protocol::to_json(*online));
        return Done{};
    }

    if (online->players.empty()) print(Line{phrase::nobody_online()});
    for (const protocol::OnlinePlayer& each : online->players) {
        print(Line{each.free ? label(each) : phrase::busy_player(label(each))});
    }
    if (online->next) print(Line{phrase::next_page(*online->next)});
    return Done{};
}

}  // namespace

Command online_command() {
    const Option color = choice_option("--color", phrase::color_option(), names_of(ColorWish{}));
    const Option seek_id{.name = "SEEK", .help = phrase::seek_argument(), .is_required = true};

    return {
        .name = "online",
        .summary = phrase::online_command(),
        .run = open_lobby,
        .subcommands = {
            {"seek", phrase::seek_command(), with_terms({}), visiting(seek)},
            {"create", phrase::create_command(), with_terms({color}), visiting(create)},
            {"challenge", phrase::challenge_command(), with_terms({name_argument(), color}),
             visiting(send_challenge)},
            {"join", phrase::join_command(), {game_argument()}, following(join)},
            {"accept", phrase::accept_command(), {seek_id}, visiting(accept)},
            {"cancel", phrase::cancel_command(), {seek_id}, visiting(cancel)},
            {"decline", phrase::decline_command(), {game_argument()}, following(decline_challenge)},
            {"resume", phrase::resume_command(), {}, visiting(resume)},
            {"lobby", phrase::lobby_command(), {json_option()}, print_lobby},
            {"players",
             phrase::players_command(),
             {rule_option(), limit_option(), cursor_option(), json_option()},
             print_players},
            watch_command(),
        }};
}

}  // namespace sebaris::cli
