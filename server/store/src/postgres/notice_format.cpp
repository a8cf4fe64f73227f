#include "postgres/notice_format.hpp"

#include <charconv>

#include "postgres/text_format.hpp"

namespace sebaris::store {
namespace {

namespace notice = app::notice;

using domain::PlayerId;

std::string word_of(PlayerId player) {
    return std::to_string(static_cast<std::int64_t>(player));
}

struct Writer {
    std::string operator()(const notice::GameAdvanced& news) const {
        return "advanced " + game() + ' ' + std::to_string(news.seq);
    }

    std::string operator()(const notice::Chat& chat) const {
        std::string line = "chat " + game() + ' ' + hex_of(chat.from) + ' ' + hex_of(chat.text) +
                           (chat.by_player ? " 1" : " 0");
        for (const PlayerId each : chat.hidden_from) {
            line += ' ' + word_of(each);
        }
        return line;
    }

    std::string operator()(const notice::GameStarted& news) const {
        return "started " + player() + ' ' + news.game + ' ' + std::to_string(news.seq);
    }

    std::string operator()(const notice::ChallengeChanged& news) const {
        return "challenge " + player() + ' ' + news.game;
    }
    std::string operator()(notice::PresenceChanged /*news*/) const {
        return "presence " + player();
    }
    std::string operator()(notice::AccountChanged /*news*/) const { return "account " + player(); }
    std::string operator()(notice::LobbyChanged /*news*/) const { return "lobby"; }
    std::string operator()(notice::GivenUp /*news*/) const { return {}; }
    std::string operator()(notice::Missed /*news*/) const { return {}; }

    const std::string& game() const { return std::get<domain::GameId>(topic); }
    std::string player() const { return word_of(std::get<PlayerId>(topic)); }

    const app::Topic& topic;
};

class Words {
public:
    explicit Words(std::string_view line) : rest_(line) {}

    bool are_left() const { return !rest_.empty(); }

    std::string next() {
        const std::string word(rest_.substr(0, rest_.find(' ')));
        rest_.remove_prefix(std::min(word.size() + 1, rest_.size()));
        return word;
    }

    std::int64_t number() {
        const std::string word = next();
        std::int64_t value = 0;
        std::from_chars(word.data(), word.data() + word.size(), value);
        return value;
    }

    PlayerId player() { return PlayerId{number()}; }
    std::string text() { return bytes_of_hex(next()).value_or(""); }

private:
    std::string_view rest_;
};

notice::Chat chat_in(Words& words) {
    notice::Chat chat{.from = words.text(), .text = words.text(), .by_player = words.number() == 1};
    while (words.are_left()) {
        chat.hidden_from.push_back(words.player());
    }
    return chat;
}

}  // namespace

std::string line_of(const app::Topic& topic, const app::Notice& notice) {
    std::string line = std::visit(Writer{topic}, notice);
    if (!line.empty()) line += '\n';
    return line;
}

/// Within braces, the words are taken from left to right.
std::optional<Published> read_line(std::string_view line) {
    Words words(line);
    const std::string kind = words.next();

    if (kind == "advanced") return Published{words.next(), notice::GameAdvanced{words.number()}};
    if (kind == "chat") return Published{words.next(), chat_in(words)};
    if (kind == "started")
        return Published{words.player(), notice::GameStarted{words.next(), words.number()}};
    if (kind == "challenge")
        return Published{words.player(), notice::ChallengeChanged{words.next()}};
    if (kind == "presence") return Published{words.player(), notice::PresenceChanged{}};
    if (kind == "account") return Published{words.player(), notice::AccountChanged{}};
    if (kind == "lobby") return Published{app::LobbyTopic{}, notice::LobbyChanged{}};
    return std::nullopt;
}

}  // namespace sebaris::store
