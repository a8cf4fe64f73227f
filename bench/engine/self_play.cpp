// Games for a later network to learn from. A run only adds files, so it may be killed at any time.
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <memory>
#include <sstream>
#include <system_error>

#include "arena.hpp"
#include "commands.hpp"
#include "files.hpp"

namespace sebaris::ai::bench {
namespace {

constexpr std::uint64_t games_in_a_shard = 10'000;
constexpr int other_size_percent = 15;
/// Review meets lopsided positions too, so some openings are taken without being judged even.
constexpr int unjudged_opening_percent = 20;

/// One file of games. No two get the same number, and so no two games the same seed.
class Shard {
public:
    /// Takes the seconds since 1970 as its number, or the first after them that no file has.
    explicit Shard(const std::filesystem::path& folder) {
        const auto now = std::chrono::system_clock::now().time_since_epoch();
        for (number_ = now / std::chrono::seconds(1);; ++number_) {
            path_ = folder / (std::to_string(number_) + ".tsv");
            file_.reset(std::fopen(path_.c_str(), "wx"));
            if (file_) break;
            if (errno != EEXIST) fail();
        }
        append("seed\trule\tsize\tnodes\twinner\tplayed\tbest\tscores\n");
    }

    /// Far above the seeds of matches and of `train`.
    std::uint64_t seed_of(std::uint64_t game) const { return (number_ * games_in_a_shard) + game; }

    void append(const std::string& line) {
        if (std::fputs(line.c_str(), file_.get()) < 0 || std::fflush(file_.get()) != 0) fail();
    }

private:
    using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

    [[noreturn]] void fail() const {
        throw std::system_error(errno, std::generic_category(), "cannot write " + path_.string());
    }

    std::uint64_t number_ = 0;
    std::filesystem::path path_;
    File file_{nullptr, std::fclose};
};

Variant random_variant(Random& random) {
    const std::vector<Rule> rules = values_of<Rule>();
    Variant variant{.rule = rules[random.below(static_cast<int>(rules.size()))]};
    if (random.chance(other_size_percent)) {
        variant.size = *BoardSize::of(random.between(Arena::smallest_size, BoardSize::largest));
    }
    return variant;
}

/// Three columns, each with a word for every ply. A ply that was not searched has `-` in the last
/// two.
std::string columns_of(const std::vector<Step>& steps) {
    std::string played;
    std::string best;
    std::string scores;
    for (const Step& step : steps) {
        const std::string gap = played.empty() ? "" : " ";
        const bool was_searched = step.best != no_cell;
        played += gap + to_string(move_of(step.played));
        best += gap + (was_searched ? to_string(move_of(step.best)) : "-");
        scores += gap + (was_searched ? std::to_string(step.score) : "-");
    }
    return played + '\t' + best + '\t' + scores;
}

/// Plays the game of one seed, and gives its line.
std::string play_training_game(std::uint64_t seed, const Contestant& player) {
    Random random(seed);
    const Variant variant = random_variant(random);
    Arena arena(random.next(), variant);
    const std::vector<Cell> opening = random.chance(unjudged_opening_percent)
                                          ? arena.random_opening()
                                          : arena.balanced_opening(player);
    const PlayedGame game = arena.play(opening, {{player, player}}, Purpose::training);

    std::ostringstream line;
    line << seed << '\t' << name_of(variant.rule) << '\t' << variant.size.lines() << '\t'
         << player.nodes << '\t' << (game.winner ? name_of(*game.winner) : "none") << '\t'
         << columns_of(game.steps) << '\n';
    return line.str();
}

}  // namespace

void play_for_training(const SelfPlayOptions& options) {
    Contestant player{.nodes = options.nodes};
    const auto weights =
        options.weights_file.empty() ? nullptr : read_weights(options.weights_file);
    if (weights) player.parameters.weights = weights.get();

    std::filesystem::create_directories(options.folder);
    for (std::uint64_t left = options.games; left > 0;) {
        Shard shard(options.folder);
        for (std::uint64_t game = 0; game < games_in_a_shard && left > 0; ++game, --left) {
            shard.append(play_training_game(shard.seed_of(game), player));
        }
    }
}

}  // namespace sebaris::ai::bench
