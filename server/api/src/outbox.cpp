#include "outbox.hpp"

#include "sebaris/net/limits.hpp"

#include "describe.hpp"

namespace sebaris::api {

namespace event = protocol::event;

std::string_view Encodings::of(const app::GameView& game, const domain::Event& event) {
    if (game.match.seq != seq_ || game.moment.now != at_ || game.id != game_) {
        event_ = protocol::encode(describe(game, event));
        game_ = game.id;
        seq_ = game.match.seq;
        at_ = game.moment.now;
    }
    return event_;
}

std::string_view Encodings::of(const app::LobbySnapshot& lobby) {
    if (lobby.revision != revision_) {
        lobby_ = protocol::encode(event::Lobby{describe(lobby)});
        revision_ = lobby.revision;
    }
    return lobby_;
}

void Outbox::send(std::string_view text) {
    if (socket_ == nullptr) return;
    if (!holding_) return socket_->send(text);

    held_bytes_ += text.size();
    if (held_bytes_ <= net::Limits().write_queue_bytes) {
        held_.emplace_back(text);
    } else {
        socket_->close(net::CloseCode::try_again_later, "too much waited for an answer");
    }
}

void Outbox::answer(const protocol::Event& answer) {
    holding_ = false;
    held_bytes_ = 0;
    send(answer);

    for (const std::string& text : std::exchange(held_, {})) {
        send(text);
    }
    close_if_logged_out();
}

void Outbox::close_if_logged_out() {
    if (logged_out_ && !holding_ && socket_ != nullptr) {
        socket_->close(net::CloseCode::policy_violation, "logged out");
    }
}

void Outbox::on_state(const app::GameView& game) {
    send(event::State{describe(game)});
}

void Outbox::on_event(const app::GameView& game, const domain::Event& event) {
    send(encodings_.of(game, event));
}

void Outbox::on_clock(const app::GameView& game) {
    send(describe_clock(game));
}

void Outbox::on_started(const domain::GameId& game) {
    send(event::Started{{game}});
}

void Outbox::on_presence(const domain::GameId& game, Color color,
                         std::optional<domain::Millis> claim_in) {
    const auto claim_in_ms = claim_in ? std::optional(claim_in->count()) : std::nullopt;
    send(event::Presence{{game}, color, !claim_in, claim_in_ms});
}

void Outbox::on_chat(const domain::GameId& game, const app::notice::Chat& chat) {
    const auto channel =
        chat.by_player ? protocol::Channel::players : protocol::Channel::spectators;
    send(event::Chat{{game}, chat.from, chat.text, channel});
}

void Outbox::on_challenge(const app::GameView& game) {
    send(describe_challenge(game));
}

void Outbox::on_challenge_ended(const domain::GameId& game) {
    send(event::ChallengeEnded{{game}});
}

void Outbox::on_lobby(const app::LobbySnapshot& lobby) {
    send(encodings_.of(lobby));
}

void Outbox::on_logged_out() {
    send(event::LoggedOut{});
    logged_out_ = true;
    close_if_logged_out();
}

}  // namespace sebaris::api
