#include "screens/online/pairing.hpp"

#include <algorithm>
#include <thread>

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/online.hpp"
#include "sebaris/cli/phrases/refusals.hpp"
#include "sebaris/cli/text/wording.hpp"

#include "screens/online/online_game_screen.hpp"

namespace sebaris::cli {
namespace {

namespace command = protocol::command;

/// Goes to the game that the command's answer names.
Attempt<> open_created_game(Client& client, Visit& visit, SocketCommand command) {
    const auto answer = request(client, visit, std::move(command));
    if (!answer) return answer.error();
    return open_online_game(client, visit, answer->game.value_or(""));
}

}  // namespace

Session::Answer request(Client& client, Visit& visit, SocketCommand command) {
    std::optional<Session::Answer> answer;
    const Visit::Subscription subscription(visit, {});
    subscription.send(std::move(command), [&](const Session::Answer& given) { answer = given; });

    Session& session = visit.session();
    const auto deadline = std::chrono::steady_clock::now() + limits::answering;
    for (session.pump(); !answer; session.pump()) {
        if (session.failure()) return *session.failure();
        if (std::chrono::steady_clock::now() > deadline) {
            return Failure{phrase::unreachable(
                {.server = visit.server().text(), .cause = phrase::timed_out()})};
        }

        if (client.console().is_full_screen() && !session.is_connected()) {
            client.console().show(
                {.title = phrase::page_lobby(), .status = {phrase::connecting()}});
        }
        std::this_thread::sleep_for(limits::tick);
    }
    return *answer;
}

protocol::AskedTerms asked_terms(const protocol::Terms& terms) {
    return {
        .rule = terms.rule, .opening = terms.opening, .clock = terms.clock, .rated = terms.rated};
}

Attempt<> check_terms(Client& client, const protocol::Terms& terms) {
    const bool is_new = is_slow(terms) || traits_of(terms.opening).first_protocol > 1;
    return is_new ? client.require_newer_server() : Done{};
}

std::string label_acceptance(const protocol::event::Challenge& challenge) {
    return phrase::accept_challenge({.name = challenge.from,
                                     .terms = label(static_cast<const protocol::Terms&>(challenge)),
                                     .color = label(challenge.color)});
}

Attempt<> invite(Client& client, Visit& visit, const GameWish& wish) {
    if (auto known = check_terms(client, wish.terms); !known) return known;
    return open_created_game(
        client, visit,
        command::Create{asked_terms(wish.terms), wish.color, std::nullopt, fresh_key()});
}

Attempt<> challenge(Client& client, Visit& visit, const std::string& name, const GameWish& wish) {
    if (auto known = check_terms(client, wish.terms); !known) return known;
    return open_created_game(
        client, visit, command::Challenge{asked_terms(wish.terms), name, wish.color, fresh_key()});
}

Attempt<> join(Client& client, Visit& visit, const std::string& game) {
    const auto answer = request(client, visit, command::Join{{game}});
    const bool is_own = std::ranges::count(visit.unfinished_games(), game) > 0;
    if (!answer && !is_own) return answer.error();
    return open_online_game(client, visit, game);
}

Attempt<> accept_seek(Client& client, Visit& visit, const std::string& seek) {
    visit.take_started();
    const auto answer = request(client, visit, command::AcceptSeek{seek});

    // If the first answer was lost, the repeat finds the seek gone, and yet the game has begun.
    const auto game = answer ? answer->game : visit.take_started();
    if (game) return open_online_game(client, visit, *game);
    return answer ? refusal("no_such_seek", "") : answer.error();
}

Attempt<> cancel_seek(Client& client, Visit& visit, const std::string& seek) {
    const auto answer = request(client, visit, command::CancelSeek{{}, seek});
    if (!answer) return answer.error();

    client.console().tell({phrase::seek_cancelled()});
    return Done{};
}

Attempt<> decline_challenge(Client& client, Visit& visit, const std::string& game) {
    const auto answer = request(client, visit, command::Decline{{game}, protocol::What::challenge});
    if (!answer) return answer.error();

    client.console().tell({phrase::challenge_declined()});
    return Done{};
}

ServerUrl server_of(const Client& client, const GameLink& link) {
    const ServerUrl& chosen = client.server();
    if (!link.server || link.server->text() == chosen.text()) return chosen;
    if (!client.account() && !client.home().guest_on(chosen.text())) return *link.server;

    // The player may know by one address a server whose links carry another.
    const auto info = Api(chosen).info();
    const auto known_as = ServerUrl::parse(info ? info->public_url.value_or("") : "");
    return known_as && known_as->text() == link.server->text() ? chosen : *link.server;
}

}  // namespace sebaris::cli
