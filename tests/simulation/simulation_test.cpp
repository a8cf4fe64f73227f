// Thousands of games on the real use cases, amid delays, failures, crashes, repeats and races.
// SEBARIS_SEED=N runs that one world, and SEBARIS_WORLDS=N more of them.
#include <cstdlib>
#include <iostream>

#include <gtest/gtest.h>

#include "world.hpp"

namespace sebaris::server::simulation {
namespace {

constexpr std::size_t games_per_world = 50;
constexpr std::uint32_t usual_worlds = 80;

std::optional<std::uint32_t> setting(const char* name) {
    const char* text = std::getenv(name);
    if (text == nullptr) return std::nullopt;
    return static_cast<std::uint32_t>(std::stoul(text));
}

Counts run_world(std::uint32_t seed) {
    World world(seed);
    try {
        world.run(games_per_world);
    } catch (const Violation& broken) {
        ADD_FAILURE() << "SEBARIS_SEED=" << seed << " at " << world.timeline.now().count()
                      << " ms breaks this: " << broken.what();
    }
    return world.counts;
}

TEST(Simulation, TheServerKeepsItsPromises) {
    if (const auto seed = setting("SEBARIS_SEED")) {
        run_world(*seed);
        return;
    }

    Counts total;
    const std::uint32_t worlds = setting("SEBARIS_WORLDS").value_or(usual_worlds);
    for (std::uint32_t seed = 1; seed <= worlds && !HasFailure(); ++seed) {
        for (const auto& [what, count] : run_world(seed)) {
            total[what] += count;
        }
    }
    if (HasFailure()) return;

    for (const auto& [what, count] : total) {
        std::cout << what << ": " << count << '\n';
    }
    EXPECT_GE(total["game"] - total["ended by aborted"], 25 * static_cast<int>(worlds));
    for (const char* what : {"crash",
                             "disk outage",
                             "busy",
                             "repeat",
                             "choice",
                             "takeback",
                             "decline",
                             "rematch",
                             "withdrawal",
                             "attendance",
                             "slow game",
                             "game with a house bot",
                             "pupil's seat",
                             "club joined",
                             "hand-over",
                             "pupil moved",
                             "pupil released",
                             "pupil deleted",
                             "class ended",
                             "report",
                             "study saved",
                             "study shared",
                             "payment",
                             "rejection",
                             "ended by five",
                             "ended by passes",
                             "ended by resign",
                             "ended by timeout",
                             "ended by abandoned",
                             "ended by agreed",
                             "ended by aborted",
                             "ended by no_show",
                             "sum of the explorer",
                             "tournament result",
                             "standings checked"}) {
        EXPECT_GT(total[what], 0) << "the run never met: " << what;
    }
}

TEST(Simulation, ASeedRepeatsItsRun) {
    EXPECT_EQ(run_world(1'000'001), run_world(1'000'001));
}

}  // namespace
}  // namespace sebaris::server::simulation
