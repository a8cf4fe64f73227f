// sebaris-pairing-bench: how quickly and how well rounds are paired.
#include <exception>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "commands.hpp"

int main(int argc, char** argv) try {
    namespace bench = sebaris::pairing::bench;
    const std::vector<std::string> words(argv + 1, argv + argc);

    if (words.size() == 1 && words[0] == "speed") return bench::measure_speed() ? 0 : 1;
    if (words.size() == 4 && words[0] == "compare") {
        const auto first_seed = static_cast<std::uint32_t>(std::stoul(words[2]));
        const auto tournaments = static_cast<std::uint32_t>(std::stoul(words[3]));
        return bench::compare(words[1], first_seed, tournaments) ? 0 : 1;
    }

    fmt::print(stderr,
               "usage: sebaris-pairing-bench speed\n"
               "       sebaris-pairing-bench compare BBP_PAIRINGS FIRST_SEED TOURNAMENTS\n");
    return 2;
} catch (const std::exception& error) {
    fmt::print(stderr, "sebaris-pairing-bench: {}\n", error.what());
    return 2;
}
