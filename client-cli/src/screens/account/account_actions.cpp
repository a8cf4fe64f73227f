#include "screens/account/account_actions.hpp"

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/accounts.hpp"
#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/text/reports.hpp"

#include "screens/dialogs.hpp"

namespace sebaris::cli {
namespace {

Attempt<std::string> ask_password(Console& console, const std::string& label) {
    const auto password = ask(console, {.label = label, .is_secret = true});
    if (!password) return Failure{phrase::no_password()};
    return *password;
}

/// A person types it twice, since they cannot see it.
Attempt<std::string> ask_new_password(Console& console) {
    auto password = ask_password(console, phrase::new_password());
    if (!password || !console.is_interactive()) return password;

    auto repeated = ask_password(console, phrase::password_again());
    if (repeated && *repeated != *password) return Failure{phrase::passwords_differ()};
    return repeated;
}

/// The guest's wins may be someone else's, so they move only when the player says so.
Attempt<> offer_guest_wins(Client& client, const std::string& name) {
    Console& console = client.console();
    const std::size_t count = wins_of(client.archive(), std::nullopt).size();
    if (count > 0 && console.is_interactive() &&
        confirm(console, phrase::adopt_question({.count = count, .name = name}))) {
        return sync_wins(client);
    }

    if (count > 0) console.tell({phrase::guest_wins_wait(count), Tone::notice});
    client.start_sending_wins();
    console.tell_all(client.collect_verdicts(limits::unasked_patience));
    return Done{};
}

Attempt<> adopt_login(Client& client, const protocol::Login& granted) {
    const std::string server = client.server().text();
    const auto previous = client.account();
    if (auto kept = client.home().remember(
            {.server = server, .name = granted.name, .token = granted.token});
        !kept)
        return kept;

    // Nobody holds the replaced token any more. If it cannot be ended now, it expires.
    if (previous) std::ignore = Api(client.server(), previous).log_out();

    report(client.console(), offer_guest_wins(client, granted.name));
    client.console().tell(
        {phrase::logged_in({.name = granted.name, .server = server}), Tone::good});
    return Done{};
}

/// A person is asked for an invitation code for as long as the server wants a good one.
Attempt<protocol::Login> register_with_invitation(Console& console, const Api& api,
                                                  protocol::Registration& registration) {
    while (true) {
        auto granted = api.register_account(registration);
        const bool wants_code = !granted && (granted.error().code == "invite_required" ||
                                             granted.error().code == "bad_invite");
        if (!wants_code || !console.is_interactive()) return granted;

        registration.invite =
            ask(console, {phrase::login_invite()}, {{granted.error().message, Tone::notice}});
        if (!registration.invite) return granted;
    }
}

}  // namespace

Attempt<> register_account(Client& client, const NewAccount& new_account) {
    const auto password = ask_new_password(client.console());
    if (!password) return password.error();

    protocol::Registration registration{{.name = new_account.name, .password = *password},
                                        new_account.is_bot};
    registration.invite = new_account.invite;
    auto guest = new_account.keeps_guest_games ? client.home().guest_on(client.server().text())
                                               : std::nullopt;
    if (guest && !confirm(client.console(), phrase::keep_guest_question(guest->name)))
        guest.reset();

    auto granted =
        register_with_invitation(client.console(), Api(client.server(), guest), registration);
    const bool has_guest_lapsed = guest && !granted && granted.error().code == "unauthorized";
    if (has_guest_lapsed)
        granted = register_with_invitation(client.console(), Api(client.server()), registration);
    if (!granted) return granted.error();

    if (guest) report(client.console(), client.home().forget(*guest));
    return adopt_login(client, *granted);
}

Attempt<> log_in(Client& client, const std::string& name) {
    const auto password = ask_password(client.console(), phrase::login_password());
    if (!password) return password.error();

    const auto granted = Api(client.server()).log_in({.name = name, .password = *password});
    if (!granted) return granted.error();
    return adopt_login(client, *granted);
}

Attempt<> log_out(Client& client) {
    Console& console = client.console();
    const auto login = client.account();
    if (!login) {
        console.tell({phrase::nobody_logged_in()});
        return Done{};
    }

    const std::size_t waiting = wins_of(client.archive(), client.owner()).size();
    // The device is left first, since whoever comes next must not wait for the network.
    if (auto forgotten = client.home().forget(*login); !forgotten) return forgotten;

    const auto ended = Api(client.server(), login).log_out();
    if (!ended && ended.error().code != "unauthorized")
        client.mention({phrase::logout_unheard(ended.error().message), Tone::notice});

    console.tell({phrase::logged_out(login->name), Tone::good});
    if (waiting > 0)
        console.tell({phrase::wins_await_login({.name = login->name, .count = waiting})});
    return Done{};
}

Attempt<> sync_wins(Client& client) {
    const auto login = client.required_account();
    if (!login) return login.error();

    const Archive archive = client.archive();
    if (auto adopted = adopt_guest_wins(archive, {.server = login->server, .name = login->name});
        !adopted)
        return adopted;

    Console& console = client.console();
    if (console.is_full_screen())
        console.show({.title = phrase::sync(), .status = {phrase::sending_wins()}});

    const SyncReport outcome = send_wins(archive, client.server(), *login);
    console.tell_all(describe_verdicts(outcome.settled));
    if (outcome.failure)
        return Failure{
            phrase::wins_kept({.cause = outcome.failure->message, .count = outcome.kept})};

    if (outcome.settled.empty()) console.tell({phrase::nothing_to_send()});

    const auto others = archive.queue();
    if (!others.empty()) console.tell({phrase::others_wins(others.size())});
    for (const LocalGame& win : others) {
        if (!win.owner || win.owner->name != login->name) continue;
        console.tell({phrase::wins_elsewhere(win.owner->server)});
        break;
    }
    return Done{};
}

Attempt<> change_password(Client& client) {
    if (const auto login = client.required_account(); !login) return login.error();

    const auto current = ask_password(client.console(), phrase::account_current_password());
    if (!current) return current.error();

    const auto password = ask_new_password(client.console());
    if (!password) return password.error();

    auto changed =
        client.api().change_password({.current_password = *current, .password = *password});
    if (changed) client.console().tell({phrase::password_changed(), Tone::good});
    return changed;
}

Attempt<> become_bot(Client& client) {
    const auto login = client.required_account();
    if (!login) return login.error();
    if (!confirm(client.console(), phrase::bot_question(login->name))) return Done{};

    auto marked = client.api().become_bot();
    if (marked) client.console().tell({phrase::now_a_bot(login->name), Tone::good});
    return marked;
}

Attempt<> export_account(Client& client, const Path& file) {
    if (const auto login = client.required_account(); !login) return login.error();

    std::error_code ignored;
    if (std::filesystem::exists(file, ignored)) return Failure{phrase::file_exists(file.string())};

    const auto data = client.api().export_account();
    if (!data) return data.error();

    auto written = write_file(file, *data);
    if (written) client.console().tell({phrase::exported(file.string()), Tone::good});
    return written;
}

Attempt<> delete_account(Client& client) {
    const auto login = client.required_account();
    if (!login) return login.error();
    if (!confirm(client.console(), phrase::delete_question(login->name))) return Done{};

    const auto password = ask_password(client.console(), phrase::login_password());
    if (!password) return password.error();
    if (auto deleted = client.api().delete_account(*password); !deleted) return deleted;

    client.console().tell({phrase::deleted(login->name), Tone::good});
    if (auto forgotten = client.home().forget(*login); !forgotten) return forgotten;
    // The name is free again, and its next holder must not inherit these.
    return release_wins(client.archive(), {.server = login->server, .name = login->name});
}

}  // namespace sebaris::cli
