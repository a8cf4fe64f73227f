#include "screens/online/chat.hpp"

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/accounts.hpp"
#include "sebaris/cli/phrases/online.hpp"

namespace sebaris::cli {

Attempt<protocol::command::Chat> chat_command(const protocol::AboutGame& game,
                                              const std::string& text) {
    const std::size_t length = decoded(text).size();
    if (length == 0 || length > limits::chat_characters)
        return Failure{phrase::chat_length(limits::chat_characters)};
    return protocol::command::Chat{game, text, fresh_key()};
}

Lines ChatReader::news_in(const Event& event) {
    Lines news;
    const auto read = [&](const auto& line, std::optional<std::int64_t> number) {
        if (number && !seen_.insert(*number).second) return;
        if (seen_.size() > limits::log_lines) seen_.erase(seen_.begin());

        // The speaker comes first, in angle brackets, so that chat cannot pass for our own words.
        const bool is_onlooker = line.channel == protocol::Channel::spectators;
        news.push_back(
            {"<" + (is_onlooker ? phrase::spectator(line.from) : line.from) + "> " + line.text});
    };

    const auto* chat = std::get_if<protocol::event::Chat>(&event);
    if (chat != nullptr && chat->game == game_) read(*chat, chat->number);

    const auto* log = std::get_if<protocol::event::ChatLog>(&event);
    if (log != nullptr && log->game == game_) {
        for (const protocol::ChatLine& line : log->lines) {
            read(line, line.number);
        }
    }
    return news;
}

Attempt<> block_player(Client& client, const Visit& visit, const std::string& name) {
    auto blocked = Api(visit.server(), visit.login()).block(name);
    if (blocked) client.console().log({phrase::blocked(name)});
    return blocked;
}

}  // namespace sebaris::cli
