#include "screens/account/account_actions.hpp"

#include <algorithm>

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/accounts.hpp"
#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/remote/progress_sync.hpp"

#include "screens/account/claims.hpp"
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

/// Ends a login that the device no longer holds. First the token vouches for the games that were
/// filed under a bare name, since nothing can afterwards.
Attempt<> retire(const Client& client, const Login& login) {
    const auto known = identify(client.home(), client.server(), login);
    if (!known && known.error().code.empty()) return known.error();
    return Api(client.server(), login).log_out();
}

/// Other games may be someone else's, so they move only when the player says so.
Attempt<> welcome(Client& client, const Login& login) {
    const auto has_gained = offer_games(client, login);
    if (!has_gained) return has_gained.error();
    if (*has_gained) return send_all_wins(client, login);
    client.refresh_progress();

    const auto is_own = [&](const LocalGame& local) { return is_owner(login, local.owner); };
    if (std::ranges::any_of(client.archive().finished(), is_own)) {
        client.start_sending_wins();
        client.console().tell_all(client.collect_verdicts(limits::unasked_patience));
    }
    return Done{};
}

Attempt<> adopt_login(Client& client, const protocol::Login& granted) {
    const Login login{.server = client.server().text(),
                      .name = granted.name,
                      .token = granted.token,
                      .id = granted.player_id};
    const auto previous = client.account();
    // What an earlier release stored stays with whoever was here before.
    report(client.console(), Journal(client.home(), previous).carry_in_released());
    if (auto kept = client.home().remember(login); !kept) return kept;

    // If the replaced token cannot be ended now, it expires.
    if (previous) std::ignore = retire(client, *previous);

    // The next game may be played offline, and must be in an edition that this server replays.
    client.server_info(limits::unasked_patience);

    report(client.console(), welcome(client, login));
    client.console().tell(
        {phrase::logged_in({.name = login.name, .server = login.server}), Tone::good});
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

bool has_lapsed(const Client& client, const Login& login) {
    const auto me = Api(client.server(), login).me();
    return !me && me.error().code == "unauthorized";
}

/// As the guest, unless that login has lapsed.
Attempt<protocol::Login> send_registration(Client& client, const std::optional<Login>& guest,
                                           protocol::Registration registration) {
    auto granted =
        register_with_invitation(client.console(), Api(client.server(), guest), registration);
    if (granted || !guest || granted.error().code != "unauthorized") return granted;
    return register_with_invitation(client.console(), Api(client.server()), registration);
}

/// A registration that got no answer may have made the account, now or in an earlier run. Logging
/// in finds that out. It is not tried otherwise, since a wrong password counts against the name.
Attempt<protocol::Login> register_once(Client& client, const std::optional<Login>& guest,
                                       const protocol::Registration& registration) {
    const Home& home = client.home();
    const Api api(client.server());
    const std::string attempt = lowered(registration.name) + '@' + client.server().text();
    const auto note = [&](const std::optional<std::string>& unanswered) {
        const auto noted =
            home.change_settings([&](Settings& settings) { settings.registering = unanswered; });
        if (!noted) home.warn(noted.error().message);
    };

    const bool is_repeat = home.settings().registering == attempt;
    if (is_repeat) {
        auto earlier = api.log_in(registration);
        if (earlier) note(std::nullopt);
        if (earlier || earlier.error().code != "bad_credentials") return earlier;
    }

    note(attempt);
    auto granted = send_registration(client, guest, registration);
    if (!granted && granted.error().code.empty()) {
        const Failure cause = granted.error();
        granted = api.log_in(registration);
        if (!granted) return Failure{phrase::registration_unanswered(cause.message)};
    }
    if (!granted && is_repeat && granted.error().code == "name_taken")
        return Failure{phrase::registered_earlier(granted.error().message)};

    if (granted || !is_repeat) note(std::nullopt);
    return granted;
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

    const auto granted = register_once(client, guest, registration);
    if (!granted) return granted.error();

    if (guest && has_lapsed(client, *guest)) report(client.console(), client.home().forget(*guest));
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

    report(console, Journal(client.home(), login).carry_in_released());
    const std::size_t waiting = wins_of(client.archive(), login).size();
    // The device is left first, since whoever comes next must not wait for the network.
    if (auto forgotten = client.home().forget(*login); !forgotten) return forgotten;

    const auto ended = retire(client, *login);
    if (!ended && ended.error().code != "unauthorized")
        client.mention({phrase::logout_unheard(ended.error().message), Tone::notice});

    console.tell({phrase::logged_out(login->name), Tone::good});
    if (waiting > 0)
        console.tell({phrase::wins_await_login({.name = login->name, .count = waiting})});
    return Done{};
}

Attempt<Login> account_to_sync(const Client& client) {
    auto login = client.required_account();
    if (!login) return login;

    auto known = identify(client.home(), client.server(), *login);
    // Sending waits for a busy server, and asks again.
    if (known || known.error().retry_after) return known ? known : login;
    return keeping_wins(known.error(), wins_of(client.archive(), *login).size());
}

Attempt<> sync_wins(Client& client, const Login& login) {
    if (!client.console().is_interactive()) {
        if (auto claimed = claim_guest_wins(client, login); !claimed) return claimed;
    }
    if (const auto offered = offer_games(client, login); !offered) return offered.error();
    return send_all_wins(client, login);
}

Attempt<> send_all_wins(Client& client, const Login& login) {
    Console& console = client.console();
    if (console.is_full_screen())
        console.show({.title = phrase::sync(), .status = {phrase::sending_wins()}});

    const SyncReport outcome = send_wins(client.home(), client.server(), login, Recheck::all);
    console.tell_all(describe_sync(outcome));
    if (outcome.failure) return keeping_wins(*outcome.failure, outcome.kept);
    if (outcome.settled.empty()) console.tell({phrase::nothing_to_send()});

    const auto others = client.archive().queue();
    if (!others.empty()) console.tell({phrase::others_wins(others.size())});
    for (const LocalGame& win : others) {
        if (!is_own_elsewhere(login, win)) continue;
        console.tell({phrase::wins_elsewhere(win.owner->server)});
        break;
    }

    if (auto carried = Journal(client.home(), login).carry_in_released(); !carried) return carried;
    return share_progress(client.home(), client.server(), login);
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
    // Its progress would otherwise fall to the guest, or to whoever takes the name.
    report(client.console(), client.journal().change([](JournalFile& file) { file = {}; }));
    if (auto forgotten = client.home().forget(*login); !forgotten) return forgotten;
    // Nobody can log in to send these any more, so they become a guest's.
    const auto is_waiting = [&](const LocalGame& local) {
        return local.awaits_verdict() && is_owner(*login, local.owner);
    };
    return hand_over(client.archive(), is_waiting, std::nullopt);
}

}  // namespace sebaris::cli
