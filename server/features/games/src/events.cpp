#include "sebaris/games/events.hpp"

namespace sebaris::server::notice {

std::string Chat::details() const {
    std::string words = as_word(speaker) + ' ' + as_word(text) + (by_player ? " 1" : " 0");
    for (const PlayerId player : hidden_from) {
        words += ' ' + text_of(player);
    }
    return words;
}

Chat Chat::from(Words words) {
    Chat chat{.speaker = words.text(), .text = words.text(), .by_player = words.number() == 1};
    while (!words.rest().empty()) {
        chat.hidden_from.push_back(PlayerId{words.number()});
    }
    return chat;
}

}  // namespace sebaris::server::notice
