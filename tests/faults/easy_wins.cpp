// `easy_wins COUNT` prints bodies for POST /results, one a line: real wins over Easy that all pay,
// even to one account. A longer list begins with the shorter.
#include <algorithm>
#include <iostream>
#include <set>

#include "sebaris/ai/computer.hpp"
#include "sebaris/domain/points.hpp"
#include "sebaris/rules/notation.hpp"

namespace sebaris {
namespace {

/// Normal plays Black, and so nearly always wins.
domain::Win play_out(std::uint32_t seed) {
    Game game;
    while (!game.outcome()) {
        const Level level = game.next_stone() == Color::black ? Level::normal : Level::easy;
        std::ignore = game.play(std::get<Move>(*ai::act({.level = level, .seed = seed}, game)));
    }
    return {.edition = ai::current_edition, .seed = seed, .moves = game.moves()};
}

void print_wins(int count) {
    std::set<std::string> used_keys;
    const auto is_new = [&](const std::string& key) { return used_keys.insert(key).second; };

    for (std::uint32_t seed = 1; count > 0; ++seed) {
        const domain::Win win = play_out(seed);
        if (domain::objection_to(win)) continue;
        if (!std::ranges::all_of(domain::keys_of({}, win), is_new)) continue;

        std::cout << R"({"level":"easy","color":"black","edition":)" << win.edition << R"(,"seed":)"
                  << seed << R"(,"moves":[")" << to_string(win.moves, R"(",")") << "\"]}\n";
        --count;
    }
}

}  // namespace
}  // namespace sebaris

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "Usage: easy_wins COUNT\n";
        return 2;
    }
    sebaris::print_wins(std::stoi(argv[1]));
}
