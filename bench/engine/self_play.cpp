// Games for a later network to learn from. A run only adds files, so it may be killed at any time.
#include "arena.hpp"
#include "commands.hpp"
#include "entrant.hpp"

namespace sebaris::ai::bench {
namespace {

constexpr int other_size_percent = 15;
/// Review meets lopsided positions too, so some openings are taken without being judged even.
constexpr int unjudged_opening_percent = 20;

Variant random_variant(Random& random) {
    const std::vector<Rule> rules = values_of<Rule>();
    Variant variant{.rule = rules[random.below(static_cast<int>(rules.size()))]};
    if (random.chance(other_size_percent)) {
        variant.size = *BoardSize::of(random.between(Arena::smallest_size, BoardSize::largest));
    }
    return variant;
}

PlayedGame play_training_game(std::uint64_t seed, const Contestant& player) {
    Random random(seed);
    const Variant variant = random_variant(random);
    Arena arena(random.next(), variant);
    const std::vector<Cell> opening = random.chance(unjudged_opening_percent)
                                          ? arena.random_opening()
                                          : arena.balanced_opening(player);
    return arena.play(opening, {{player, player}}, Purpose::training);
}

}  // namespace

void play_for_training(const SelfPlayOptions& options) {
    const Entrant entrant(options.player, Aim::play);
    const Contestant player{.parameters = entrant.parameters(), .nodes = options.nodes};

    GameWriter writer(options.folder);
    for (std::uint64_t game = 0; game < options.games; ++game) {
        writer.write(play_training_game(writer.next_seed(), player), player.nodes);
    }
}

}  // namespace sebaris::ai::bench
