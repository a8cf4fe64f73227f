#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <fmt/core.h>

#include "sebaris/pairing/swiss.hpp"

#include "arbiter.hpp"
#include "bbp.hpp"
#include "commands.hpp"
#include "random_tournament.hpp"

namespace sebaris::pairing::bench {
namespace {

constexpr std::size_t smallest_field = 5;
constexpr std::size_t largest_field = 200;
constexpr std::size_t fewest_rounds = 5;
constexpr std::size_t most_rounds = 11;

struct Tally {
    int asked = 0;
    int both_found = 0;
    int only_we_found = 0;
    int only_they_found = 0;
    int theirs_illegal = 0;

    /// Of the rounds that both found.
    double our_gaps = 0;
    double their_gaps = 0;
    int ours_smaller = 0;
    int ours_larger = 0;

    void add(const Arbiter& arbiter, const std::optional<Round>& ours,
             const std::optional<Round>& theirs) {
        ++asked;
        if (ours && !theirs) ++only_we_found;
        if (!ours && theirs) ++only_they_found;
        if (!ours || !theirs) return;

        const double our_sum = arbiter.summed_gaps(*ours);
        const double their_sum = arbiter.summed_gaps(*theirs);
        ++both_found;
        our_gaps += our_sum;
        their_gaps += their_sum;
        if (our_sum < their_sum) ++ours_smaller;
        if (our_sum > their_sum) ++ours_larger;
    }
};

/// Evenly on a logarithmic scale, since rounds run out only in small fields, and large ones are
/// slow.
std::size_t field_size(std::uint32_t index, std::uint32_t tournaments) {
    const double share = index / std::max(1.0, tournaments - 1.0);
    return std::lround(smallest_field * std::pow(1.0 * largest_field / smallest_field, share));
}

/// Even seeds go on with our round and odd seeds with theirs, so neither chooses every history.
void compare_tournament(const std::filesystem::path& bbp, std::uint32_t seed, std::size_t players,
                        Tally& tally) {
    RandomTournament tournament(seed, players);
    const History& history = tournament.history;
    const std::size_t rounds = fewest_rounds + tournament.below(most_rounds - fewest_rounds + 1);

    while (history.rounds.size() < rounds &&
           std::ranges::count(history.entrants, true, &Entrant::is_active) >= 2) {
        const Arbiter arbiter(history);
        std::optional<Round> ours;
        if (const auto round = pair_swiss(history)) ours = *round;
        if (ours && !arbiter.allows(*ours))
            throw std::runtime_error(fmt::format("our round is illegal with seed {}", seed));

        std::optional<Round> theirs = pair_by_bbp(bbp, history, rounds);
        if (theirs && !arbiter.allows(*theirs)) {
            ++tally.theirs_illegal;
            theirs.reset();
        }

        tally.add(arbiter, ours, theirs);
        if (!ours) return;
        tournament.play(theirs && seed % 2 == 1 ? *theirs : *ours);
        tournament.come_and_go(largest_field);
    }
}

}  // namespace

bool compare(const std::filesystem::path& bbp, std::uint32_t first_seed,
             std::uint32_t tournaments) {
    Tally tally;
    for (std::uint32_t index = 0; index < tournaments; ++index)
        compare_tournament(bbp, first_seed + index, field_size(index, tournaments), tally);

    fmt::print("{} tournaments, {} histories read by bbpPairings\n", tournaments, tally.asked);
    fmt::print("a legal round from both: {}, only ours: {}, only theirs: {}\n", tally.both_found,
               tally.only_we_found, tally.only_they_found);
    fmt::print("rounds of theirs that break our rules: {}\n", tally.theirs_illegal);
    fmt::print("mean summed score gaps, ours: {:.3f}, theirs: {:.3f}\n",
               tally.our_gaps / tally.both_found, tally.their_gaps / tally.both_found);
    fmt::print("rounds in which ours are smaller: {}, larger: {}\n", tally.ours_smaller,
               tally.ours_larger);
    return tally.only_they_found == 0 && tally.our_gaps <= tally.their_gaps;
}

}  // namespace sebaris::pairing::bench
