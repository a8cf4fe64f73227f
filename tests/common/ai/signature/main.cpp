// Prints a hash of 27 games between the ranked levels. Wins are replayed, so a released edition
// must give the same one for ever, on every platform. client-web/tests/signature.spec.js plays them
// too.
#include <cstdint>
#include <cstdio>
#include <string>

#include "sebaris/rules/notation.hpp"

#include "../random_games.hpp"

int main() {
    using namespace sebaris;
    using namespace sebaris::ai;

    std::uint32_t signature = 2166136261;
    std::uint32_t seed = 0;

    for (const Rule rule : all_rules) {
        for (const Level first : ranked_levels) {
            for (const Level second : ranked_levels) {
                const Opening opening = ++seed % 4 == 0 ? Opening::swap2 : Opening::free;
                const Game game = play_out(variant_of(rule, 15, opening), first, second, seed);
                for (const char letter : to_string(game.moves())) {
                    signature = (signature ^ static_cast<unsigned char>(letter)) * 16777619;
                }
            }
        }
    }
    return std::puts(std::to_string(signature).c_str()) < 0 ? 1 : 0;
}
