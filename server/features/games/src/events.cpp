#include "sebaris/games/events.hpp"

namespace sebaris::server::notice {

std::string Chat::details() const {
    std::string words = std::to_string(line.number) + ' ' + as_word(line.speaker) + ' ' +
                        as_word(line.text) + (line.by_player ? " 1 " : " 0 ") +
                        std::to_string(line.said_at.time_since_epoch().count());
    for (const PlayerId player : hidden_from) {
        words += ' ' + text_of(player);
    }
    return words;
}

Chat Chat::from(Words words) {
    Chat chat{.line = {.number = words.number(),
                       .speaker = words.text(),
                       .text = words.text(),
                       .by_player = words.number() == 1,
                       .said_at = WallTime(Millis(words.number()))}};
    while (!words.rest().empty()) {
        chat.hidden_from.push_back(PlayerId{words.number()});
    }
    return chat;
}

}  // namespace sebaris::server::notice
