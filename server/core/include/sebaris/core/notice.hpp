// A piece of news on the bus. Between servers it is a line of ASCII words: kind, topic, details.
#pragma once

#include <string>
#include <string_view>

#include "sebaris/core/units.hpp"

namespace sebaris::server {

/// What a notice is about: a player, a game, or with no name the whole server.
struct Topic {
    Topic() = default;
    // NOLINTBEGIN(*-explicit-*): an id is a topic.
    Topic(PlayerId player) : name(text_of(player)) {}
    Topic(std::string id) : name(std::move(id)) {}
    // NOLINTEND(*-explicit-*)

    std::string name;

    friend auto operator<=>(const Topic&, const Topic&) = default;
};

/// Reads words from left to right. One that is missing or malformed is empty, or 0.
class Words {
public:
    explicit Words(std::string_view line) : rest_(line) {}

    std::string_view rest() const { return rest_; }

    std::string next();
    std::int64_t number();
    /// Undoes `as_word`.
    std::string text();

private:
    std::string_view rest_;
};

/// Any text as one word, in hexadecimal.
std::string as_word(std::string_view text);

/// A feature declares each kind of news as a struct with a `kind`. One that has fields also has
/// `details()` to write them as words, and `from(Words)` to read them. Servers of different
/// versions hear each other, so a kind's words may only be added to.
struct Notice {
    std::string_view kind;
    std::string_view details;

    template <typename News>
    bool is() const {
        return kind == News::kind;
    }

    template <typename News>
    News as() const {
        return News::from(Words(details));
    }
};

namespace notice {

/// Something has changed in what everyone can see: a seek, a game in play, or a name in either.
struct ListsChanged {
    static constexpr std::string_view kind = "lobby";
};

/// Notices may have been lost, so whatever matters must be looked up again. It goes to every topic.
struct Missed {
    static constexpr std::string_view kind = "missed";
};

/// The other servers took this one for dead, marked its players as away and withdrew their seeks.
struct GivenUp {
    static constexpr std::string_view kind = "given-up";
};

/// A newer version has migrated the database, and may store what this one cannot read.
struct SchemaMovedOn {
    static constexpr std::string_view kind = "schema-moved-on";
};

}  // namespace notice
}  // namespace sebaris::server
