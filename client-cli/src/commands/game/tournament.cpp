#include "sebaris/cli/phrases/reports.hpp"
#include "sebaris/cli/phrases/tournaments.hpp"
#include "sebaris/cli/text/tournaments.hpp"

#include "commands/command.hpp"
#include "commands/json_output.hpp"
#include "screens/online/pairing.hpp"
#include "screens/tournaments/tournament_menu.hpp"
#include "screens/tournaments/tournament_screen.hpp"

namespace sebaris::cli {
namespace {

using OnTournament = Attempt<> (*)(Client&, Visit&, const std::string& id, const Arguments&);

/// Runs `act` on `TOURNAMENT`, at the server that its link names. A visit connects only if used.
decltype(Command::run) on_tournament(OnTournament act) {
    return [act](Client& client, const Arguments& arguments) -> Attempt<> {
        const auto link = TournamentLink::parse(*arguments.text("TOURNAMENT"));
        if (!link) return link.error();

        const auto linked = arguments.has("--server") ? std::nullopt : link->server;
        Visit visit(client.home(), server_of(client, {.server = linked}));
        return act(client, visit, link->tournament, arguments);
    };
}

Attempt<> open_tournament_menu(Client& client, const Arguments& /*arguments*/) {
    if (const auto offered = client.api().tournaments({}, {.limit = 1}); !offered)
        return offered.error();

    client.open_screens();
    Visit visit(client.home(), client.server());
    return browse_tournaments(client, visit);
}

Attempt<> print_tournaments(Client& client, const Arguments& arguments) {
    const Api api(client.server(), client.online_login());
    const auto status = arguments.choice<protocol::Status>("--status");
    const bool is_paged = status || arguments.has("--limit") || arguments.has("--cursor");
    const auto listed =
        is_paged ? api.tournaments(status, arguments.paging()) : current_tournaments(api);
    if (!listed) return listed.error();

    if (arguments.has("--json")) {
        print_json(protocol::to_json(*listed));
        return Done{};
    }

    if (listed->tournaments.empty()) print(Line{phrase::no_tournaments()});
    std::optional<protocol::Status> section;
    for (const protocol::TournamentSummary& each : listed->tournaments) {
        if (std::exchange(section, each.status) != each.status)
            print(Line{heading_for(each.status)});
        print(Line{"  " + each.id + "  " + label(each)});
    }
    if (listed->next) print(Line{phrase::next_page(*listed->next)});
    return Done{};
}

Attempt<> open_tournament(Client& client, Visit& visit, const std::string& id,
                          const Arguments& /*arguments*/) {
    client.open_screens();
    return follow_tournament(client, visit, id);
}

Attempt<> join_and_follow(Client& client, Visit& visit, const std::string& id,
                          const Arguments& /*arguments*/) {
    client.open_screens();
    // A new guest has no login until the server has greeted them.
    if (const auto answer = request(client, visit, protocol::command::Ping{}); !answer)
        return answer.error();

    const auto entered = enter_tournament(client.console(), visit.api(), id);
    return entered ? follow_tournament(client, visit, id) : entered;
}

Attempt<> leave_tournament(Client& client, Visit& visit, const std::string& id,
                           const Arguments& /*arguments*/) {
    return withdraw_from_tournament(client.console(), visit.api(), id);
}

Attempt<> print_tournament_standings(Client& /*client*/, Visit& visit, const std::string& id,
                                     const Arguments& arguments) {
    const auto standings = visit.api().standings(id, arguments.paging());
    if (!standings) return standings.error();

    if (arguments.has("--json")) {
        print_json(protocol::to_json(*standings));
        return Done{};
    }

    const auto tournament = visit.api().tournament(id);
    if (!tournament) return tournament.error();

    print(Line{label(*tournament)});
    print(Line{joined({describe_stage(*tournament), describe_countdown(*tournament, {})}, " ")});
    print(describe_standings(*tournament, *standings));
    if (standings->next) print(Line{phrase::next_page(*standings->next)});
    return Done{};
}

}  // namespace

Command tournament_command() {
    const Option which{
        .name = "TOURNAMENT", .help = phrase::tournament_argument(), .is_required = true};
    const Option status =
        choice_option("--status", phrase::tournament_status_option(), names_of(protocol::Status{}));

    return {
        .name = "tournament",
        .summary = phrase::tournament_command(),
        .run = open_tournament_menu,
        .subcommands = {
            {"list",
             phrase::list_tournaments_command(),
             {status, limit_option(), cursor_option(), json_option()},
             print_tournaments},
            {"join", phrase::join_tournament_command(), {which}, on_tournament(join_and_follow)},
            {"open", phrase::open_tournament_command(), {which}, on_tournament(open_tournament)},
            {"withdraw", phrase::withdraw_command(), {which}, on_tournament(leave_tournament)},
            {"standings",
             phrase::standings_command(),
             {which, limit_option(), cursor_option(), json_option()},
             on_tournament(print_tournament_standings)},
        }};
}

}  // namespace sebaris::cli
