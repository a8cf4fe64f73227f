// Rounds written as text. Players are letters, and `a` is the best seed.
//   ab       a game that goes on, in which `a` has the first move
//   a>b a<b  a win and a loss for `a`;  a=b  a draw
//   a+b a-b  the same by forfeit;       a0b  neither came
//   a        a bye;                     a!   a bye from the organiser
#pragma once

#include <initializer_list>
#include <sstream>
#include <string>

#include "sebaris/pairing/history.hpp"

namespace sebaris::pairing {

inline Player player(char letter) {
    return letter - 'a';
}
inline char letter(Player player) {
    return static_cast<char>('a' + player);
}

inline Round round_from(const std::string& text) {
    Round round;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        if (word.size() == 1 || word[1] == '!') {
            round.byes.push_back({.player = player(word[0]), .is_given = word.size() > 1});
            continue;
        }

        Game& game = round.games.emplace_back(Game{player(word.front()), player(word.back())});
        const char mark = word[1];
        game.is_forfeit = mark == '+' || mark == '-' || mark == '0';
        if (mark == '>' || mark == '+') game.outcome = Outcome::first;
        if (mark == '<' || mark == '-') game.outcome = Outcome::second;
        if (mark == '=') game.outcome = Outcome::draw;
        if (mark == '0') game.outcome = Outcome::neither;
    }
    return round;
}

inline History history_of(Format format, std::size_t players,
                          std::initializer_list<const char*> rounds = {}) {
    History history{.format = format, .entrants = std::vector<Entrant>(players)};
    for (const char* round : rounds)
        history.rounds.push_back(round_from(round));
    return history;
}

/// Who is paired, without the results.
inline std::string text_of(const Round& round) {
    std::string text;
    for (const Game& game : round.games)
        text += {' ', letter(game.first), letter(game.second)};
    for (const Bye& bye : round.byes) {
        text += {' ', letter(bye.player)};
        if (bye.is_given) text += '!';
    }
    return text.erase(0, 1);
}

}  // namespace sebaris::pairing
