// Lets the computer finish a game in which Black has four in a row.
#include <iostream>

#include "sebaris/ai/computer.hpp"
#include "sebaris/rules/notation.hpp"

int main() {
    auto game = *sebaris::Game::replay({}, *sebaris::parse_moves("h8 g8 i8 a1 j8 a3 k8 a5"));

    const auto action = sebaris::ai::act({.level = sebaris::Level::normal}, game);
    const auto move = std::get<sebaris::Move>(*action);
    if (!game.play(move)) return 1;

    std::cout << to_string(move) << (game.outcome() ? " wins\n" : " plays on\n");
}
