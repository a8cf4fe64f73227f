#include "screens/account/account_menu.hpp"

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/accounts.hpp"
#include "sebaris/cli/phrases/clubs.hpp"
#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/menus.hpp"

#include "screens/account/account_actions.hpp"
#include "screens/dialogs.hpp"
#include "screens/players/clubs.hpp"
#include "screens/players/profile_screen.hpp"

namespace sebaris::cli {
namespace {

/// An action that first asks for a line of text.
std::function<Attempt<>()> asking(Client& client, const std::string& label,
                                  const std::function<Attempt<>(const std::string&)>& act) {
    return [&client, label, act] {
        const auto text = ask(client.console(), {label});
        return text ? act(*text) : Done{};
    };
}

Attempt<> register_as(Client& client, const std::string& name) {
    return register_account(client, {.name = name});
}

Attempt<> change_server(Client& client, const std::string& text) {
    const auto server = ServerUrl::parse(text);
    if (!server) return server.error();
    if (const auto info = Api(*server).info(); !info) return info.error();

    client.choose_server(*server);
    return Done{};
}

Attempt<> sync_account(Client& client) {
    const auto login = account_to_sync(client);
    return login ? sync_wins(client, *login) : login.error();
}

Attempt<> show_new_token(Client& client, const std::string& label) {
    const auto token = client.api().create_token(label);
    if (!token) return token.error();

    read_page(client.console(), phrase::account_new_token(),
              {{phrase::token_shown_once()}, {}, {token->token, Tone::heading}});
    return Done{};
}

Menu token_menu(Client& client) {
    Menu menu{.page = {.title = phrase::api_tokens()}};
    menu.entries.push_back(
        {phrase::account_new_token(), asking(client, phrase::account_token_label(),
                                             std::bind_front(show_new_token, std::ref(client)))});

    const auto listed = client.api().tokens();
    if (!listed) report(client.console(), listed.error());
    for (const protocol::Token& token : listed ? listed->tokens : std::vector<protocol::Token>()) {
        const auto revoke = [&client, token] {
            return confirm(client.console(), phrase::revoke_question(token.label))
                       ? client.api().revoke_token(token.id)
                       : Done{};
        };
        menu.entries.push_back({token.label, revoke, phrase::choose_to_revoke()});
    }
    return menu;
}

Menu block_menu(Client& client) {
    const auto block = [&client](const std::string& name) { return client.api().block(name); };
    Menu menu{.page = {.title = phrase::account_blocks()}};
    menu.entries.push_back({phrase::block_player(), asking(client, phrase::player_name(), block)});

    const auto listed = client.api().blocks();
    if (!listed) report(client.console(), listed.error());
    for (const std::string& name : listed ? listed->names : std::vector<std::string>()) {
        menu.entries.push_back({name, [&client, name] { return client.api().unblock(name); },
                                phrase::choose_to_unblock()});
    }
    return menu;
}

std::function<Attempt<>()> submenu(Client& client, Menu (*build)(Client&)) {
    return [&client, build]() -> Attempt<> {
        run_menu(client.console(), [&] { return build(client); });
        return Done{};
    };
}

std::vector<Entry> member_entries(Client& client, const Login& login) {
    const auto export_to = [&client](const std::string& file) {
        return export_account(client, file);
    };
    return {
        {phrase::my_profile(),
         [&client, login] { return browse_profile(client, client.present_name(login)); }},
        {phrase::sync(), [&client] { return sync_account(client); }},
        {phrase::account_blocks(), submenu(client, block_menu)},
        {phrase::account_change_password(), [&client] { return change_password(client); }},
        {phrase::api_tokens(), submenu(client, token_menu)},
        {phrase::mark_as_bot(), [&client] { return become_bot(client); }},
        {phrase::export_data(), asking(client, phrase::export_file(), export_to)},
        {phrase::delete_account(), [&client] { return delete_account(client); }},
        {phrase::account_log_out(), [&client] { return log_out(client); }},
    };
}

Menu account_menu(Client& client) {
    const auto login = client.account();
    const auto asking_name = [&](auto act) {
        return asking(client, phrase::login_name(), std::bind_front(act, std::ref(client)));
    };

    Menu menu{.page = {.title = phrase::page_account(), .subtitle = login ? login->name : ""}};
    menu.page.body = {{login ? phrase::logged_in({.name = login->name, .server = login->server})
                             : phrase::server_is(client.server().text())}};
    if (login) menu.entries = member_entries(client, *login);

    menu.entries.push_back(
        {login ? phrase::log_in_again() : phrase::page_log_in(), asking_name(log_in)});
    if (!login) menu.entries.push_back({phrase::page_register(), asking_name(register_as)});
    menu.entries.push_back(
        {phrase::change_server(), asking(client, phrase::server_address(),
                                         std::bind_front(change_server, std::ref(client)))});

    const auto info = login ? client.server_info(limits::edition_patience) : std::nullopt;
    if (info && info->clubs == true)
        menu.entries.push_back({phrase::your_clubs(), submenu(client, club_menu)});
    return menu;
}

}  // namespace

Attempt<> run_account_menu(Client& client) {
    return submenu(client, account_menu)();
}

}  // namespace sebaris::cli
