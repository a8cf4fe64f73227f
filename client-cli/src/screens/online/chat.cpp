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

Line chat_line(const protocol::event::Chat& chat) {
    const bool is_onlooker = chat.channel == protocol::Channel::spectators;
    return {"<" + (is_onlooker ? phrase::spectator(chat.from) : chat.from) + "> " + chat.text};
}

Attempt<> block_player(Client& client, const Visit& visit, const std::string& name) {
    auto blocked = Api(visit.server(), visit.login()).block(name);
    if (blocked) client.console().log({phrase::blocked(name)});
    return blocked;
}

}  // namespace sebaris::cli
