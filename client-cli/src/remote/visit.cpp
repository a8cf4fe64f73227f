#include "sebaris/cli/remote/visit.hpp"

#include <algorithm>

#include "sebaris/cli/device/ownership.hpp"
#include "sebaris/cli/remote/api.hpp"
#include "sebaris/cli/text/notices.hpp"

namespace sebaris::cli {
namespace {

namespace event = protocol::event;

std::optional<Login> login_for(const Home& home, const ServerUrl& server) {
    const auto account = home.account_on(server.text());
    return account ? account : home.guest_on(server.text());
}

}  // namespace

Visit::Visit(Home home, const ServerUrl& server)
    : home_(std::move(home)),
      server_(server),
      session_(server, login_for(home_, server),
               {.greeted = [this](const event::Ok& hello) { greeted(hello); },
                .heard = [this](const Event& event) { heard(event); },
                .skipped = [this](const UnreadableEvent& event) { skipped(event); }},
               [this] {
                   const auto stored = player_.id ? login() : std::nullopt;
                   return stored ? std::optional(stored->token) : std::nullopt;
               }) {}

std::optional<Login> Visit::login() const {
    for (const auto& stored : {home_.account_on(server_.text()), home_.guest_on(server_.text())}) {
        if (stored &&
            (stored->token == session_.token() || (player_.id && stored->id == player_.id)))
            return stored;
    }
    return std::nullopt;
}

void Visit::greeted(const event::Ok& hello) {
    const bool is_return = !player_.name.empty();
    player_ = {.name = hello.name.value_or(""), .id = hello.player_id};
    is_guest_ = hello.guest.value_or(false);
    // After a greeting the server sends every open challenge again.
    challenges_.clear();

    const auto games = hello.games.value_or(std::vector<std::string>());
    for (const std::string& game : games) {
        if (is_return && std::ranges::find(games_, game) == games_.end()) started_ = game;
    }
    games_ = games;

    if (is_guest_ && hello.token) {
        const auto kept = home_.remember({.server = server_.text(),
                                          .name = player_.name,
                                          .token = *hello.token,
                                          .is_guest = true,
                                          .id = player_.id});
        if (!kept) home_.warn(kept.error().message);
    } else {
        store_identity();
    }

    const auto screen = screen_.lock();
    if (screen && screen->greeted) screen->greeted(hello);
}

void Visit::store_identity() {
    const auto stored = login();
    if (stored && (stored->name != player_.name || stored->id != player_.id))
        note_identity(home_, *stored, player_.name, player_.id);
}

void Visit::heard(const Event& event) {
    const auto drop_challenge = [&](const std::string& game) {
        std::erase_if(challenges_, [&](const event::Challenge& each) { return each.game == game; });
    };

    if (const auto* started = std::get_if<event::Started>(&event)) {
        started_ = started->game;
        note_game(started->game, true);
    } else if (const auto* state = std::get_if<event::State>(&event)) {
        const auto color = color_in(*state, player_);
        note_game(state->game, color && state->status != protocol::Status::ended);
        if (color) note_name(color == Color::black ? state->black : state->white);
    } else if (const auto* ended = std::get_if<event::Ended>(&event)) {
        note_game(ended->game, false);
    } else if (const auto* challenge = std::get_if<event::Challenge>(&event)) {
        drop_challenge(challenge->game);
        challenges_.push_back(*challenge);
    } else if (const auto* withdrawn = std::get_if<event::ChallengeEnded>(&event)) {
        drop_challenge(withdrawn->game);
    } else if (const auto* lobby = std::get_if<event::Lobby>(&event)) {
        lobby_ = static_cast<const protocol::Lobby&>(*lobby);
    } else if (const auto* told = std::get_if<event::Notice>(&event)) {
        tell(told->notice);
    }

    const auto screen = screen_.lock();
    if (screen && screen->heard) screen->heard(event);
}

void Visit::skipped(const UnreadableEvent& event) {
    if (event.type == event::Ended::type) note_game(event.game, false);

    const auto screen = screen_.lock();
    if (screen && screen->skipped) screen->skipped(event);
}

/// One whose dismissal is cut short is told again on the next visit.
void Visit::tell(const protocol::AccountNotice& notice) {
    home_.warn(describe_notice(notice));

    dismissals_.remove_if([](auto& each) { return each.take().has_value(); });
    dismissals_.emplace_back(
        [server = server_, login = login(), id = notice.id](const std::stop_token& stop) {
            return Api(server, login, stop).dismiss_notice(id);
        });
}

void Visit::note_name(const std::optional<std::string>& name) {
    if (!name || name == player_.name) return;

    player_.name = *name;
    store_identity();
}

void Visit::note_game(const std::string& game, bool is_unfinished) {
    if (!is_unfinished) {
        std::erase(games_, game);
        if (started_ == game) started_.reset();
    } else if (std::ranges::find(games_, game) == games_.end()) {
        games_.push_back(game);
    }
}

Visit::Subscription::Subscription(Visit& visit, Session::Listener listener)
    : visit_(visit), listener_(std::make_shared<Session::Listener>(std::move(listener))) {
    visit_.screen_ = listener_;
}

void Visit::Subscription::send(SocketCommand command, Session::OnAnswer on_answer) const {
    // The answer may come after the screen that asked has gone.
    const std::weak_ptr<Session::Listener> asker = listener_;
    visit_.session_.send(std::move(command),
                         [asker, on_answer = std::move(on_answer)](const Session::Answer& answer) {
                             if (on_answer && !asker.expired()) on_answer(answer);
                         });
}

std::string fresh_key() {
    return std::to_string(random_number()) + "-" + std::to_string(random_number());
}

}  // namespace sebaris::cli
