// What reading a file gives, in forms that are short to compare.
#pragma once

#include <gmock/gmock.h>

#include "sebaris/records/limits.hpp"
#include "sebaris/records/native.hpp"
#include "sebaris/records/write.hpp"
#include "sebaris/rules/notation.hpp"

namespace sebaris::records {

inline void PrintTo(const Record& game, std::ostream* out) {
    *out << to_json(Reading{.games = {game}});
}

/// The games, then `!cause line text` for each error and `?cause line text` for each warning, all
/// joined by ` | `. A file that is refused gives `!!cause line text`.
inline std::string summary(std::string_view bytes) {
    const auto brief = [](const Problem& problem) {
        return std::string(name_of(problem.cause)) + ' ' + std::to_string(problem.line) +
               (problem.text.empty() ? "" : ' ' + problem.text);
    };

    const auto reading = read(bytes, native_platform());
    if (!reading) return "!!" + brief(reading.error());

    std::string parts;
    for (const Record& game : reading->games) {
        parts += " | " + to_string(game.moves, " ");
    }
    for (const Problem& error : reading->errors) {
        parts += " | !" + brief(error);
    }
    for (const Problem& warning : reading->warnings) {
        parts += " | ?" + brief(warning);
    }
    return parts.substr(3);
}

inline Record only_game(std::string_view bytes, std::string_view encoding = {}) {
    const auto reading = read(bytes, native_platform(), encoding);
    if (reading && reading->games.size() == 1 && reading->errors.empty()) return reading->games[0];

    ADD_FAILURE() << "not one game: " << summary(bytes);
    return {};
}

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t time = 0; time < times; ++time) {
        all += text;
    }
    return all;
}

}  // namespace sebaris::records
