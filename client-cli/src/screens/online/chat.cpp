#include "screens/online/chat.hpp"

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/accounts.hpp"
#include "sebaris/cli/phrases/moderation.hpp"
#include "sebaris/cli/phrases/online.hpp"

#include "screens/dialogs.hpp"
#include "screens/players/reporting.hpp"

namespace sebaris::cli {

SocketCommand Chat::opening_command() const {
    if (is_muted_) return protocol::command::Mute{about_};
    return protocol::command::GetChat{about_};
}

void Chat::hear(const Event& event) {
    const auto show = [&](const auto& line, std::optional<std::int64_t> number) {
        if (number && !seen_.insert(*number).second) return;
        if (seen_.size() > limits::log_lines) seen_.erase(seen_.begin());

        // The speaker comes first, in angle brackets, so that chat cannot pass for our own words.
        const bool is_onlooker = line.channel == protocol::Channel::spectators;
        console_.log(
            {"<" + (is_onlooker ? phrase::spectator(line.from) : line.from) + "> " + line.text});
    };

    const auto* chat = std::get_if<protocol::event::Chat>(&event);
    if (chat != nullptr && chat->game == about_.game) show(*chat, chat->number);

    const auto* log = std::get_if<protocol::event::ChatLog>(&event);
    if (log != nullptr && log->game == about_.game) {
        for (const protocol::ChatLine& line : log->lines) {
            show(line, line.number);
        }
    }
}

bool Chat::handle(const Input& input, const std::optional<std::string>& opponent) {
    if (input.verb == Verb::say) {
        report(console_, say(input.text));
    } else if (input.verb == Verb::mute || input.verb == Verb::unmute) {
        set_muted(input.verb == Verb::mute);
    } else if (input.verb == Verb::block && opponent) {
        report(console_, block(*opponent));
    } else if (input.verb == Verb::report && opponent) {
        report(console_, report_opponent(*opponent, input.text));
    } else {
        return false;
    }
    return true;
}

Attempt<> Chat::say(const std::string& text) {
    const std::size_t length = decoded(text).size();
    if (length == 0 || length > limits::chat_characters)
        return Failure{phrase::chat_length(limits::chat_characters)};

    screen_.send(protocol::command::Chat{about_, text, fresh_key()}, {});
    return Done{};
}

void Chat::set_muted(bool is_muted) {
    is_muted_ = is_muted;
    const Line done{is_muted ? phrase::muted() : phrase::unmuted()};
    screen_.send(is_muted ? SocketCommand(protocol::command::Mute{about_})
                          : protocol::command::Unmute{about_},
                 [this, done] { console_.log(done); });
}

/// For whoever is making this visit, be it an account or a guest.
Attempt<> Chat::block(const std::string& name) {
    if (!screen_.agrees(phrase::block_question(name))) return Done{};

    auto blocked = Api(visit_.server(), visit_.login()).block(name);
    if (blocked) console_.log({phrase::blocked(name)});
    return blocked;
}

Attempt<> Chat::report_opponent(const std::string& name, const std::string& text) {
    auto checked = check_report(text);
    if (!checked || !screen_.agrees(phrase::report_question(name))) return checked;
    return send_report(console_, Api(visit_.server(), visit_.login()), {name, about_.game, text});
}

}  // namespace sebaris::cli
