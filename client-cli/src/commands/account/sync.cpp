#include "sebaris/cli/phrases/accounts.hpp"

#include "commands/command.hpp"
#include "screens/account/account_actions.hpp"
#include "screens/account/claims.hpp"

namespace sebaris::cli {
namespace {

Attempt<> follow_moved_server(const Client& client, const Login& login, const std::string& from) {
    const auto before = ServerUrl::parse(from);
    if (!before) return before.error();

    const Owner former{.server = before->text(), .name = login.name, .id = login.id};
    if (auto taken = take_progress(client, login, former); !taken) return taken;

    const auto has_moved = [&](const LocalGame& local) {
        return is_own_elsewhere(login, local) && local.owner->server == before->text();
    };
    return hand_over(client.archive(), has_moved, owner_of(login));
}

/// Does what the options say about whose the games are.
Attempt<> take_players_word(const Client& client, const Login& login, const Arguments& arguments) {
    Attempt<> done = Done{};
    if (const auto from = arguments.text("--from"))
        done = follow_moved_server(client, login, *from);
    if (const auto name = arguments.text("--as"); done && name)
        done = claim_name(client, login, *name);
    if (const auto id = arguments.text("--claim"); done && id)
        done = answer_for_guest_win(client, login, *id, true);
    if (const auto id = arguments.text("--decline"); done && id)
        done = answer_for_guest_win(client, login, *id, false);
    return done;
}

Attempt<> sync(Client& client, const Arguments& arguments) {
    const auto login = account_to_sync(client);
    if (!login) return login.error();
    if (auto taken = take_players_word(client, *login, arguments); !taken) return taken;
    client.mention_news();

    const bool has_chosen =
        arguments.has("--as") || arguments.has("--claim") || arguments.has("--decline");
    return has_chosen ? send_all_wins(client, *login) : sync_wins(client, *login);
}

}  // namespace

Command sync_command() {
    return {.name = "sync",
            .summary = phrase::sync_command(),
            .options = {{.name = "--claim", .help = phrase::claim_option(), .value = "ID"},
                        {.name = "--decline", .help = phrase::decline_option(), .value = "ID"},
                        {.name = "--as", .help = phrase::as_option(), .value = "NAME"},
                        {.name = "--from", .help = phrase::from_option(), .value = "URL"}},
            .run = sync};
}

}  // namespace sebaris::cli
