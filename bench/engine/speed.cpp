// sebaris-engine-speed: prints the search's nodes a second. It is a program of its own, with no
// exceptions or iostreams, so that wasm-speed.sh can build it for WebAssembly too.
#include <cstdio>
#include <string>

#include "sebaris/ai/network.hpp"
#include "sebaris/rules/notation.hpp"

#include "open_positions.hpp"
#include "processor_time.hpp"
#include "search/root.hpp"

namespace sebaris::ai::bench {
namespace {

/// The browser's build has no strong network inside it, so there it comes on standard input.
bool ready_network() {
    if (has_strong_network()) return true;

    std::string file(2 * sizeof(strong::Weights), '\0');
    file.resize(std::fread(file.data(), 1, file.size(), stdin));
    return load_strong_network(file);
}

void measure_speed() {
    constexpr std::uint64_t nodes_each = 500'000;
    const Milliseconds start = processor_time();
    double nodes = 0;

    for (const char* moves : open_positions) {
        Position position(*Game::replay({}, *parse_moves(moves)));
        TranspositionTable table(std::size_t{8} << 20);
        Search search(position, table, parameters_for(Aim::play));
        search.allow(nodes_each, {});

        const RootResult result = choose_move(search);
        nodes += static_cast<double>(search.nodes());
        std::printf("%s: %s, score %d, depth %d\n", moves, to_string(move_of(result.move)).c_str(),
                    result.score, result.plies_deep);
    }

    const Milliseconds time = processor_time() - start;
    std::printf("%.0f nodes, %.0f thousand a second\n", nodes, nodes / time.count());
}

}  // namespace
}  // namespace sebaris::ai::bench

int main() {
    if (!sebaris::ai::bench::ready_network()) return 1;
    sebaris::ai::bench::measure_speed();
}
