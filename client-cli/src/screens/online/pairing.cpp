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

protocol::AskedTerms asked_terms(const protocol::Terms& terms) {
    return {
        .rule = terms.rule, .opening = terms.opening, .clock = terms.clock, .rated = terms.rated};
}

/// Goes to the game that the command's answer names.
Attempt<> open_created_game(Client& client, Visit& visit, SocketCommand command) {
    const auto answer = request(client, visit, std::move(command));
    if (!answer) return answer.error();
    return open_online_game(client, visit, answer->game.value_or(""));
}

/// Keeps a seek open, across reconnections, until it finds a game or the player gives up.
class SeekScreen {
public:
    SeekScreen(Console& console, Visit& visit, const protocol::Terms& terms)
        : console_(console),
          visit_(visit),
          terms_(terms),
          subscription_(visit, {.greeted = [this](const protocol::event::Ok&) { renew(); },
                                .heard = [this](const Event&) { take_game(); }}) {}

    Attempt<std::optional<std::string>> run() {
        Session& session = visit_.session();
        visit_.take_started();
        if (session.is_connected()) renew();

        while (!game_) {
            session.pump();
            if (session.failure()) return *session.failure();
            if (failure_) return *failure_;

            console_.show(page());
            if (!game_ && gives_up()) break;
        }
        return game_;
    }

private:
    /// Called at every event, since the visit forgets a started game once it has ended.
    void take_game() {
        if (!game_) game_ = visit_.take_started();
    }

    /// Sends the seek on each new connection. The old one is cancelled first, since the server may
    /// not have noticed that its connection is gone.
    void renew() {
        take_game();
        if (game_ || is_unanswered_) return;

        if (is_open_) subscription_.send(command::CancelSeek{asked_terms(terms_)});
        is_unanswered_ = true;
        subscription_.send(command::Seek{asked_terms(terms_), fresh_key()},
                           [this](const Session::Answer& answer) {
                               is_unanswered_ = false;
                               is_open_ = answer.has_value();
                               if (!answer) failure_ = answer.error();
                           });
    }

    Page page() {
        const bool is_seeking = is_open_ && visit_.session().is_connected();
        return {.title = phrase::lobby_quick(),
                .subtitle = label(terms_),
                .status = {is_seeking ? phrase::seeking() : phrase::connecting(), Tone::heading},
                .verbs = {Verb::back}};
    }

    /// A script's lines are its moves, so they are left for the board.
    bool gives_up() {
        const auto input = console_.read_unscripted(limits::tick);
        if (input && !input->leaves())
            console_.tell({refusal("not_started", "").message, Tone::error});
        return input && input->leaves();
    }

    Console& console_;
    Visit& visit_;
    protocol::Terms terms_;
    bool is_unanswered_ = false;
    bool is_open_ = false;
    std::optional<std::string> game_;
    std::optional<Failure> failure_;
    Visit::Subscription subscription_;
};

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

Attempt<> pair_quickly(Client& client, Visit& visit, const protocol::Terms& terms) {
    const auto game = SeekScreen(client.console(), visit, terms).run();
    if (!game) return game.error();
    if (*game || !visit.session().is_connected()) {
        // A game that came from elsewhere may have left the seek standing.
        visit.session().send(command::CancelSeek{asked_terms(terms)});
        return *game ? open_online_game(client, visit, **game, terms) : Done{};
    }

    // The seek would outlive this client if the player has another device open. And it may have
    // met its match at the last moment.
    std::ignore = request(client, visit, command::CancelSeek{asked_terms(terms)});
    const auto late = visit.take_started();
    return late ? open_online_game(client, visit, *late, terms) : Done{};
}

Attempt<> invite(Client& client, Visit& visit, const Proposal& proposal) {
    return open_created_game(
        client, visit,
        command::Create{asked_terms(proposal.terms), proposal.color, std::nullopt, fresh_key()});
}

Attempt<> challenge(Client& client, Visit& visit, const std::string& name,
                    const Proposal& proposal) {
    return open_created_game(
        client, visit,
        command::Challenge{asked_terms(proposal.terms), name, proposal.color, fresh_key()});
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
